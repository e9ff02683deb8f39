#include <gmock/gmock.h>

#include <cmath>

#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;

TEST(Selection, IsEachNoteOfTheTuneByDefault) {
    Song song;
    const auto flute = add_part(song, "Melody");
    const auto piano = add_part(song, "Piano");
    constexpr std::array beats{2, 1, 1, 3, 1, 2, 2};
    std::vector<int> tune_frames;
    int beat = 0;
    for (int note = 0; note < 70; beat += beats[note++ % beats.size()]) {
        add_note(song, beat * 0.25, 12 + tune_pitch(note), 90, flute);
        tune_frames.push_back(70 + 10 * beat);
        for (int i = 0; note < 69 && i < beats[note % beats.size()]; ++i)
            add_note(song, (beat + i) * 0.25, 43 + 5 * (i % 2), 50, piano);
    }
    EXPECT_EQ(ridden_frames(staging_for(song, {.set_pieces = no_set_pieces()})), tune_frames);
    const std::vector<int> with_tricks = ridden_frames(staging_for(song));
    EXPECT_THAT(with_tricks, ::testing::IsSubsetOf(tune_frames));
    EXPECT_GE(with_tricks.size(), 0.85 * tune_frames.size());
}

TEST(Selection, TheLeastGapThinsTheTune) {
    const std::vector<int> gaps = gaps_of(staging_for(even_notes(81, 0.125), {.min_gap_seconds = 0.5}));
    EXPECT_GE(std::ranges::min(gaps), 20);
    EXPECT_GE(gaps.size(), 16U);
}

TEST(Selection, MeetsTheLowestRateWithSetPieces) {
    const Song song = with_beats(even_notes(960, 0.125));
    EXPECT_NEAR(rate_of(staging_for(song, {.landings_per_second = 0.3}), song), 0.3, 0.04);
}

TEST(Selection, MeetsTheRateAfterSetPiecesEvenOnEvenNotes) {
    const Song song = with_beats(even_notes(960, 0.125));
    for (const double rate : {1.0, 1.5, 2.3, 3.5}) {
        const Staging staging = staging_for(song, {.landings_per_second = rate});
        EXPECT_FALSE(staging.placements.empty());
        EXPECT_NEAR(rate_of(staging, song), rate, 0.04);
    }
}

TEST(Selection, MeetsTheLowestRateWithoutSetPieces) {
    const Song song = with_beats(even_notes(960, 0.125));
    EXPECT_NEAR(rate_of(staging_for(song, {.landings_per_second = 0.3, .set_pieces = no_set_pieces()}), song), 0.3, 0.04);
}

TEST(Selection, ExcitementLeavesTheRateAlone) {
    const Song song = with_beats(crescendo(1440, 0.125));
    for (const double excitement : {0.0, 1.0}) {
        EXPECT_NEAR(rate_of(staging_for(song, {.landings_per_second = 1.5, .excitement = excitement}), song), 1.5, 0.02);
    }
}

TEST(Selection, TheLeastGapOverrulesTheRate) {
    const Song song = even_notes(200, 0.05);
    const auto gaps_for = [&](double seconds) {
        return gaps_of(staging_for(song, {.landings_per_second = 10, .min_gap_seconds = seconds}));
    };
    EXPECT_EQ(std::ranges::min(gaps_for(0.1)), 4);
    EXPECT_EQ(std::ranges::min(gaps_for(0.5)), 20);
}

TEST(Selection, AHighRateIsNotGivenUpForSetPieces) {
    const Song song = with_beats(even_notes(480, 0.125));
    EXPECT_GE(rate_of(staging_for(song, {.landings_per_second = 8, .min_gap_seconds = 0.1}), song), 7.7);
}

TEST(Selection, KeepsASteadyPulseOnTheBeats) {
    const Staging staging =
        staging_for(with_beats(wandering_song(241, 0.125)), {.landings_per_second = 2, .set_pieces = no_set_pieces()});
    EXPECT_THAT(gaps_of(staging), Each(20));
}

TEST(Selection, LandsMoreOftenWhereItIsBusy) {
    const Staging staging = staging_for(crescendo(640, 0.125), {.landings_per_second = 1.5, .set_pieces = no_set_pieces()});
    const auto early = std::ranges::count_if(ridden_frames(staging), [](int frame) { return frame < 70 + 40 * 40; });
    EXPECT_LT(early, 0.47 * staging.hits.size());
}

TEST(Selection, BigJumpsLeaveLongerGaps) {
    const Song song = with_beats(wandering_song(480, 0.125));
    const Staging plain = staging_for(song, {.landings_per_second = 1.5, .set_pieces = no_set_pieces()});
    const Staging big = staging_for(song, {.landings_per_second = 1.5, .set_pieces = no_set_pieces(), .big_jumps = 3.5});
    EXPECT_GE(std::ranges::max(gaps_of(big)), std::ranges::max(gaps_of(plain)) + 20);
    EXPECT_NEAR(rate_of(big, song), 1.5, 0.04);
}

TEST(Selection, LandsOnBothSidesOfASilence) {
    for (const int seconds : {8, 20, 90}) {
        EXPECT_THAT(gaps_of(staging_for(song_with_gap(seconds))), Contains(seconds * frames_per_second));
    }
}

TEST(Selection, FollowsTheBassDrumAndSnareOfADrumsOnlySong) {
    Song song;
    const auto kit = add_part(song, "Kit", true);
    for (int i = 0; i <= 160; ++i) {
        add_note(song, i * 0.125, 42, 100, kit);
        if (i % 4 == 0) add_note(song, i * 0.125, i % 8 == 0 ? 36 : 38, 70, kit);
    }
    const Staging staging = staging_for(song, {.landings_per_second = 2, .set_pieces = no_set_pieces()});
    EXPECT_EQ(staging.hits.size(), 41U);
    for (const Hit& hit : staging.hits) {
        EXPECT_THAT(hit.pitch, ::testing::AnyOf(36, 38));
        EXPECT_EQ(hit.step_semitones, 0);
    }
}

/// Every fifth note is accented, at a tempo that has nothing to do with the stated one.
Song live_performance() {
    Song song;
    math::Random random(5);
    double seconds = 0;
    for (int i = 0; i <= 400; ++i, seconds += random.between(0.12, 0.16)) {
        add_note(song, seconds, wandering_pitch(i), i % 5 == 0 ? 110 : 50);
    }
    return song;
}

TEST(Selection, ALivePerformanceIsWeighedByItsAccentsAlone) {
    const Song song = live_performance();
    std::vector<int> accents;
    for (const Note& note : song.notes) {
        if (note.velocity > 100) accents.push_back(70 + std::lround(note.onset_seconds * frames_per_second));
    }
    const Settings settings{.landings_per_second = 80 / song.notes.back().onset_seconds, .set_pieces = no_set_pieces()};
    EXPECT_EQ(ridden_frames(staging_for(with_beats(song), settings)), accents);
}

}  // namespace
}  // namespace sledsong::testing
