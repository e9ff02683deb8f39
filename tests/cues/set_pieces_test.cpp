#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "cues/sheets.hpp"

namespace sledsong::testing {
namespace {

using cues::SetPiece;

/// Has something for every kind.
Song medley() { return random_song(3, 600); }

std::set<CueKind> kinds_in(const CueSheet& sheet) {
    std::set<CueKind> kinds;
    for (const SetPiece& piece : sheet.set_pieces) kinds.insert(piece.kind);
    return kinds;
}

/// The landing that the music's invitation should fall on.
int key_landing(const SetPiece& piece) {
    if (piece.kind == CueKind::fall) return piece.last;
    return piece.via.empty() || piece.kind == CueKind::stairs ? piece.first : piece.via.front();
}

class AskingFor : public ::testing::TestWithParam<CueKind> {};

TEST_P(AskingFor, HappensWhereTheMusicInvitesIt) {
    const CueKind kind = GetParam();
    const CueSheet sheet = sheet_for(song_inviting(kind), {.excitement = 1, .set_pieces = only({kind})});
    EXPECT_EQ(kinds_in(sheet), std::set{kind});
    std::vector<double> notes_from_mark;
    for (const SetPiece& piece : sheet.set_pieces) {
        const double note = song_seconds(sheet, sheet.landings[key_landing(piece)].frame) / patter_seconds;
        if (!piece.climax) notes_from_mark.push_back(std::abs(std::remainder(note, notes_between_marks)));
    }
    // A murmur has no one moment, and a scale may be joined on its next step.
    const double leeway_notes = kind == CueKind::tube ? 50 : kind == CueKind::stairs ? 2 : 0;
    EXPECT_THAT(notes_from_mark, ::testing::Contains(::testing::Le(leeway_notes + 0.1)));
}

TEST_P(AskingFor, StopsWhenItIsLeftOut) {
    Settings settings{.excitement = 1};
    settings.set_pieces.set(GetParam(), false);
    const std::set<CueKind> kinds = kinds_in(sheet_for(song_inviting(GetParam()), settings));
    EXPECT_FALSE(kinds.contains(GetParam()));
    EXPECT_FALSE(kinds.empty());
}

INSTANTIATE_TEST_SUITE_P(Kind, AskingFor, ::testing::ValuesIn(set_piece_kinds), kind_name);

TEST(SetPieces, ThatNeedAnOccasionAreNotAskedWithoutOne) {
    const SetPieces occasional = only({CueKind::stairs, CueKind::slam, CueKind::fall, CueKind::hills});
    Song patter;
    for (int i = 0; i < 800; ++i) add_note(patter, i * patter_seconds);
    const std::set<CueKind> kinds = kinds_in(sheet_for(patter, {.excitement = 1, .set_pieces = occasional}));
    EXPECT_THAT(kinds, ::testing::IsEmpty());
}

TEST(SetPieces, AreOfTheKindsThatArePicked) {
    EXPECT_GE(kinds_in(sheet_for(medley())).size(), 8U);
    EXPECT_EQ(kinds_in(sheet_for(medley(), {.set_pieces = only({CueKind::flip, CueKind::tube})})),
              (std::set{CueKind::flip, CueKind::tube}));
    EXPECT_THAT(sheet_for(medley(), {.set_pieces = no_set_pieces()}).set_pieces, ::testing::IsEmpty());
}

TEST(SetPieces, HaveNoLoopIfEitherSettingForbidsIt) {
    EXPECT_FALSE(kinds_in(sheet_for(medley(), {.loops = Loops::off})).contains(CueKind::loop));
    const Settings forced{.loops = Loops::force, .set_pieces = only({CueKind::arc})};
    EXPECT_EQ(kinds_in(sheet_for(medley(), forced)), std::set{CueKind::arc});
}

TEST(SetPieces, ComeMoreOftenWithExcitement) {
    const Song song = with_beats(wandering_song(2400, 0.125));
    const auto count = [&](double excitement) { return sheet_for(song, {.excitement = excitement}).set_pieces.size(); };
    EXPECT_GT(count(0.5), 3 * count(0) / 2);
    EXPECT_GT(count(1), count(0.5));
}

TEST(SetPieces, ComeBackWithTheirPassage) {
    constexpr int passage_notes = 320;
    constexpr int delay_frames = (passage_notes + 80) * 5;
    Song song;
    for (int i = 0; i < 2 * passage_notes + 3 * 80; ++i) {
        const int in_passage = (i - 80) % (passage_notes + 80);
        const bool in_link = i < 80 || in_passage >= passage_notes;
        add_note(song, i * 0.125, wandering_pitch(in_link ? 1000 + i : in_passage), in_link ? 40 : 90);
    }
    const CueSheet sheet = sheet_for(song);
    std::set<std::pair<CueKind, int>> starts;
    for (const SetPiece& piece : sheet.set_pieces) starts.emplace(piece.kind, sheet.landings[piece.first].frame);
    const auto pairs = std::ranges::count_if(
        starts, [&](const auto& start) { return starts.contains({start.first, start.second + delay_frames}); });
    EXPECT_GE(2 * pairs, std::ssize(starts) / 3);
    EXPECT_GE(pairs, 2);
}

TEST(Climax, LandsOnTheGreatestChord) {
    for (const double seconds : {25, 61}) {
        Song song = wandering_song(640, 0.125);
        for (int voice = 0; voice < 6; ++voice) add_note(song, seconds, 40 + 7 * voice, 127);
        const CueSheet sheet = sheet_for(song);
        ASSERT_EQ(std::ranges::count(sheet.set_pieces, true, &SetPiece::climax), 1);
        const SetPiece& climax = *std::ranges::find(sheet.set_pieces, true, &SetPiece::climax);
        EXPECT_EQ(song_seconds(sheet, sheet.landings[climax.last].frame), seconds);
    }
}

}  // namespace
}  // namespace sledsong::testing
