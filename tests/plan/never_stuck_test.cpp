#include <gtest/gtest.h>

#include "plan/rides.hpp"

namespace sledsong::testing {
namespace {

/// Asks for a landing on each note of a slow song.
Settings each_note(Speed speed = Speed::normal) {
    return {.landings_per_second = 10, .speed = speed, .loops = Loops::off};
}

TEST(NeverStuck, OnASingleNote) {
    for (const double seconds : {0.0, 0.3, 100.0}) {
        SCOPED_TRACE(seconds);
        expect_hit_on_every_note(single_note(seconds), ride_to(single_note(seconds)));
    }
}

TEST(NeverStuck, OnTwoNotes) {
    for (const double apart_seconds : {0.25, 1.0, 3.0, 12.0}) {
        SCOPED_TRACE(apart_seconds);
        const Song song = even_notes(2, apart_seconds);
        expect_hit_on_every_note(song, ride_to(song, each_note()));
    }
}

class Silence : public ::testing::TestWithParam<int> {};

TEST_P(Silence, IsCrossedWhenEnteredSlowly) {
    const Song song = song_with_gap(GetParam(), 4);
    Settings settings = each_note(Speed::slow);
    settings.excitement = 0;
    expect_hit_on_every_note(song, ride_to(song, settings));
}

TEST_P(Silence, IsCrossedWhenEnteredFast) {
    Song song = crescendo(10, 0.5);
    for (int i = 0; i < 3; ++i) add_note(song, 4.5 + GetParam() + i * 0.5, tune_pitch(i));
    Settings settings = each_note(Speed::fast);
    settings.excitement = 1;
    expect_hit_on_every_note(song, ride_to(song, settings));
}

INSTANTIATE_TEST_SUITE_P(Seconds, Silence, ::testing::Values(8, 20, 90), ::testing::PrintToStringParamName());

TEST(NeverStuck, WhenHisPartComesInLate) {
    Song song = even_notes(60, 0.5);
    const std::uint32_t horn = add_part(song, "Horn");
    for (int i = 0; i < 5; ++i) add_note(song, 25 + i, 55, 80, horn);
    expect_hit_on_every_note(even_notes(5, 1, 25), ride_to(song, {.loops = Loops::off, .parts = "Horn"}));
}

TEST(NeverStuck, WhenHisPartEndsEarly) {
    Song song = even_notes(5, 1);
    const std::uint32_t horn = add_part(song, "Horn");
    for (int i = 0; i < 30; ++i) add_note(song, i, 55, 80, horn);
    expect_hit_on_every_note(even_notes(5, 1), ride_to(song, {.loops = Loops::off, .parts = "Piano"}));
}

TEST(NeverStuck, WhenTheLastNoteRingsOn) {
    Song song = even_notes(6, 0.5);
    song.notes.back().duration_seconds = 40;
    expect_hit_on_every_note(song, ride_to(song, each_note()));
}

TEST(NeverStuck, InALongTailOfLoneNotes) {
    Song song = even_notes(8, 0.25);
    for (const double seconds : {4, 8, 14, 25}) add_note(song, seconds, 48, 30);
    expect_hit_on_every_note(song, ride_to(song, each_note()));
}

class OddSong : public ::testing::TestWithParam<int> {};

/// A few notes, from a frame to half a minute apart, of any length, pitch and loudness.
Song odd_song(math::Random random) {
    constexpr std::array gaps_seconds{0.0, 0.02, 0.1, 0.2, 0.3, 0.6, 1.0, 2.0, 5.0, 30.0};
    Song song;
    double seconds = 0;
    for (auto left = 1 + random.next() % 7; left > 0; --left) {
        seconds += gaps_seconds[random.next() % gaps_seconds.size()];
        add_note(song, seconds, static_cast<int>(random.between(0, 127)), static_cast<int>(random.between(20, 127)));
        song.notes.back().duration_seconds = gaps_seconds[random.next() % gaps_seconds.size()];
    }
    return song;
}

TEST_P(OddSong, IsRiddenToItsEnd) {
    const Song song = odd_song(math::Random(GetParam()));
    const Settings settings{.excitement = GetParam() % 3 / 2.0, .gravity_only = GetParam() % 2 == 1};
    expect_whole_ride(song, ride_as_set(song, settings));
}

INSTANTIATE_TEST_SUITE_P(Seed, OddSong, ::testing::Range(0, 30));

}  // namespace
}  // namespace sledsong::testing
