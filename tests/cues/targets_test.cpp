#include <gmock/gmock.h>

#include "cues/sheets.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;

std::vector<double> targets_of(const Song& song, double Landing::* target) {
    std::vector<double> values;
    for (const Landing& landing : sheet_for(song).landings) values.push_back(landing.*target);
    return values;
}

TEST(Targets, StrengthRanksWholeChordsAndTiesShareARank) {
    Song song;
    add_note(song, 0, 60, 50);
    add_note(song, 1, 60, 40);
    add_note(song, 1.03, 64, 40);
    add_note(song, 2, 60, 50);
    add_note(song, 3, 60, 70);
    EXPECT_THAT(targets_of(song, &Landing::strength), ElementsAre(0.25, 0.875, 0.25, 0.625));
}

TEST(Targets, EnergyRanksTwoSecondsEitherSide) {
    Song song;
    for (const double seconds : {0.0, 1.5, 3.0, 9.0}) add_note(song, seconds);
    EXPECT_THAT(targets_of(song, &Landing::energy), ElementsAre(0.5, 0.875, 0.5, 0.125));
}

TEST(Targets, StepsFollowTheTopNoteWithinAnOctaveAndStopAtDrums) {
    Song song = single_note();
    const auto kit = add_part(song, "Kit", true);
    add_note(song, 1, 40);
    add_note(song, 1, 67);
    add_note(song, 2, 30);
    add_note(song, 3, 49, 80, kit);
    add_note(song, 4, 72);
    EXPECT_THAT(targets_of(song, &Landing::step_semitones), ElementsAre(0, 7, -12, 0, 0));
}

TEST(Targets, MelodyIsMeasuredFromTheMedian) {
    Song song;
    for (int i = 0; i < 3; ++i) add_note(song, 2 * i, 50 + 5 * i * i);
    EXPECT_THAT(targets_of(song, &Landing::melody_semitones), ElementsAre(-5, 0, 15));
}

TEST(Echoes, APassageThatComesBackHasTheSameLandings) {
    constexpr int passage_notes = 80;
    constexpr int return_frames = 2 * passage_notes * 10;
    Song song;
    for (int i = 0; i < 4 * passage_notes; ++i) {
        const bool returns = i / passage_notes == 2;
        add_note(song, i * 0.25, wandering_pitch(returns ? i % passage_notes : i), returns ? 110 : 60);
    }
    const CueSheet sheet = sheet_for(song, {.set_pieces = no_set_pieces()});
    int returning = 0;
    int echoes = 0;
    for (const Landing& landing : sheet.landings) {
        const bool returns = landing.frame >= 70 + return_frames && landing.frame < 70 + return_frames * 3 / 2;
        returning += returns;
        if (!landing.echo_of) continue;
        ++echoes;
        EXPECT_TRUE(returns);
        EXPECT_EQ(sheet.landings[*landing.echo_of].frame, landing.frame - return_frames);
    }
    EXPECT_GT(returning, 20);
    EXPECT_GE(echoes, 0.9 * returning);
}

}  // namespace
}  // namespace sledsong::testing
