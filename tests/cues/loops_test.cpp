#include <gmock/gmock.h>

#include "cues/repeats.hpp"
#include "cues/sheets.hpp"

namespace sledsong::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::Gt;
using ::testing::IsEmpty;
using ::testing::Le;

std::vector<double> loop_seconds(const Song& song, const Settings& settings = {}) {
    const CueSheet sheet = sheet_for(song, settings);
    std::vector<double> seconds;
    for (const auto& piece : sheet.set_pieces) {
        if (piece.kind == CueKind::loop) seconds.push_back(song_seconds(sheet, sheet.landings[piece.first].frame));
    }
    return seconds;
}

Song melody(std::initializer_list<int> pitches, double apart_seconds) {
    Song song;
    for (const int pitch : pitches) add_note(song, song.notes.size() * apart_seconds, pitch);
    return with_beats(std::move(song));
}

cues::Chords chords_of(const Song& song) { return cues::find_chords(*cues::Score::of(song, {})); }

TEST(Repeats, ABarMayRepeatEitherOfTheTwoBeforeItInAnyKey) {
    const Song song =
        melody({60, 64, 67, 64, 50, 51, 50, 57, 62, 66, 69, 66, 62, 66, 69, 66, 50, 51, 50, 57, 40, 40, 45, 40}, 0.5);
    const cues::Chords chords = chords_of(song);
    EXPECT_THAT(find_repeated_bars(chords, find_metre(chords, song.beats)), ElementsAre(8, 12));
}

TEST(Repeats, AFigureNeedsNoBarLines) {
    const Song song = melody({40, 60, 64, 67, 64, 59, 60, 64, 67, 64, 59}, 0.3);
    EXPECT_THAT(find_repeated_figures(chords_of(song)), ElementsAre(6));
}

TEST(Runs, AreSixQuickNotesOneWayOverTenSemitones) {
    EXPECT_THAT(find_runs(chords_of(melody({70, 60, 62, 64, 66, 68, 70}, 0.2))), ElementsAre(1));
    EXPECT_THAT(find_runs(chords_of(melody({70, 68, 66, 64, 62, 60}, 0.1))), ElementsAre(0));
    EXPECT_THAT(find_runs(chords_of(melody({60, 62, 64, 66, 68, 70}, 0.25))), IsEmpty());
    EXPECT_THAT(find_runs(chords_of(melody({60, 62, 64, 66, 68, 69}, 0.1))), IsEmpty());
    EXPECT_THAT(find_runs(chords_of(melody({60, 63, 66, 69, 72}, 0.1))), IsEmpty());
}

TEST(Loops, AFewEvenWhereNothingRepeatsOrRuns) {
    EXPECT_THAT(loop_seconds(wandering_song(960, 0.25), {.excitement = 1}).size(), AllOf(Ge(2U), Le(4U)));
}

TEST(Loops, OneRunHasOne) {
    Song song = wandering_song(241, 0.25);
    for (int i = 0; i < 8; ++i) add_note(song, 30 + i * 0.125, 100 + 2 * i);
    EXPECT_THAT(loop_seconds(song, {.set_pieces = only({CueKind::loop})}), Contains(30));
}

TEST(Loops, GrowWithExcitementAndFollowTheirSetting) {
    const Song song = with_beats(even_notes(1200, 0.25));
    EXPECT_EQ(loop_seconds(song, {.loops = Loops::off}).size(), 0U);
    EXPECT_THAT(loop_seconds(song, {.excitement = 0}).size(), AllOf(Ge(2U), Le(5U)));
    EXPECT_THAT(loop_seconds(song, {.excitement = 1}).size(), AllOf(Ge(10U), Le(24U)));
    EXPECT_GE(loop_seconds(song, {.loops = Loops::force}).size(), 30U);
}

TEST(Loops, GoWhereTheEnergyIs) {
    const std::vector<double> seconds = loop_seconds(with_beats(crescendo(400, 0.25)));
    EXPECT_GE(seconds.size(), 2U);
    EXPECT_THAT(seconds, Each(Gt(50)));
}

}  // namespace
}  // namespace sledsong::testing
