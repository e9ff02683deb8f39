#include <gmock/gmock.h>

#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;

std::vector<double> targets_of(const Song& song, double Hit::* target) {
    std::vector<double> values;
    for (const Hit& hit : staging_for(song, {.landings_per_second = 10}).hits) values.push_back(hit.*target);
    return values;
}

TEST(Hits, StrengthRanksWholeChordsAndTiesShareARank) {
    Song song;
    add_note(song, 0, 60, 50);
    add_note(song, 1, 60, 40);
    add_note(song, 1.03, 64, 40);
    add_note(song, 2, 60, 50);
    add_note(song, 3, 60, 70);
    EXPECT_THAT(targets_of(song, &Hit::strength), ElementsAre(0.25, 0.875, 0.25, 0.625));
}

TEST(Hits, StepsFollowTheTopNoteWithinAnOctaveAndStopAtDrums) {
    Song song = single_note();
    const auto kit = add_part(song, "Kit", true);
    add_note(song, 1, 40);
    add_note(song, 1, 67);
    add_note(song, 2, 30);
    add_note(song, 3, 49, 80, kit);
    add_note(song, 4, 72);
    EXPECT_THAT(targets_of(song, &Hit::step_semitones), ElementsAre(0, 7, -12, 0, 0));
}

TEST(Hits, HaveMoreEnergyWhereTheMusicIsLouder) {
    const std::vector<double> energies = targets_of(crescendo(80, 0.5), &Hit::energy);
    EXPECT_GT(energies.at(70), energies.at(10) + 0.5);
}

TEST(Echoes, APassageThatComesBackHasTheSameHits) {
    constexpr int passage_notes = 80;
    constexpr int return_frames = 2 * passage_notes * 10;
    Song song;
    for (int i = 0; i < 4 * passage_notes; ++i) {
        const bool returns = i / passage_notes == 2;
        add_note(song, i * 0.25, wandering_pitch(returns ? i % passage_notes : i), returns ? 110 : 60);
    }
    const Staging staging = staging_for(song, {.landings_per_second = 1.5, .set_pieces = no_set_pieces()});
    int returning = 0;
    int echoes = 0;
    for (const Hit& hit : staging.hits) {
        const bool returns = hit.frame >= 70 + return_frames && hit.frame < 70 + return_frames * 3 / 2;
        returning += returns;
        if (hit.echo_frame == hit.frame) continue;
        echoes += returns && hit.echo_frame == hit.frame - return_frames;
    }
    EXPECT_GT(returning, 20);
    EXPECT_GE(echoes, 0.7 * returning);
}

}  // namespace
}  // namespace sledsong::testing
