#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "math/random.hpp"
#include "support/tones.hpp"

namespace sledsong {
namespace {

using testing::plucked;

/// A tune on half beats at 120 a minute, with a loud low note on every third beat.
Song tune(std::uint64_t seed, double stretch = 1) {
    math::Random random(seed);
    Song song;
    for (int i = 0; i < 36; ++i) {
        if (i % 2 == 1 && random.chance(0.5)) continue;
        const bool bar = i % 6 == 0;
        song.notes.push_back({.onset_seconds = (0.3 + 0.25 * i) * stretch,
                              .pitch = static_cast<std::uint8_t>(bar ? random.between(45, 53) : random.between(62, 86)),
                              .velocity = static_cast<std::uint8_t>(bar          ? 120
                                                                    : i % 2 == 0 ? 70
                                                                                 : 40)});
    }
    return song;
}

TEST(Hearing, FindsEachNotesTimeAndPitchAtAnyLevel) {
    const Song written = tune(1);
    for (const double gain : {1.0, 0.03}) {
        Song heard = *read_recording(plucked(written.notes, 0, gain));
        for (const Note& note : written.notes) {
            EXPECT_TRUE(std::ranges::any_of(heard.notes, [&](const Note& other) {
                return other.pitch == note.pitch && std::abs(other.onset_seconds - note.onset_seconds) < 0.015;
            })) << note.onset_seconds;
        }
        EXPECT_EQ(std::ranges::unique(heard.notes, {}, &Note::onset_seconds).begin() - heard.notes.begin(),
                  written.notes.size());
    }
}

TEST(Hearing, FindsTheBeatsAndBars) {
    const Song heard = *read_recording(plucked(tune(2).notes));
    ASSERT_GE(heard.beats.size(), 17);
    for (std::size_t i = 0; i < 17; ++i) {
        EXPECT_NEAR(heard.beats[i].seconds, 0.3 + 0.5 * static_cast<double>(i), 0.015);
        EXPECT_EQ(heard.beats[i].starts_bar, i % 3 == 0);
    }
}

TEST(Hearing, GivesALouderNoteMoreVelocity) {
    const Song heard =
        *read_recording(plucked({{.onset_seconds = 0.2, .velocity = 30}, {.onset_seconds = 1, .velocity = 120}}));
    std::array<double, 2> sums{};
    for (const Note& note : heard.notes) sums[note.onset_seconds > 0.5 ? 1 : 0] += note.velocity;
    EXPECT_GT(sums[1], 1.5 * sums[0]);
}

TEST(Hearing, HearsNothingInSilenceOrFaintHiss) {
    math::Random random(1);
    std::vector<std::int16_t> samples(30'000);
    EXPECT_TRUE(read_recording({})->notes.empty());
    EXPECT_TRUE(read_recording(samples)->notes.empty());
    for (std::int16_t& sample : samples) sample = static_cast<std::int16_t>(3 * random.wobble());
    EXPECT_TRUE(read_recording(samples)->notes.empty());
}

TEST(Offset, IsFoundEitherWayAndOnlyForTheSameMusicAndTempo) {
    const Song song = tune(3);
    EXPECT_NEAR(find_offset_seconds(song, *read_recording(plucked(song.notes, 2.37))).value_or(0), 2.37, 0.015);
    const Song excerpt = *read_recording(plucked({song.notes.begin() + 8, song.notes.end()}, -1.9));
    EXPECT_NEAR(find_offset_seconds(song, excerpt).value_or(0), -1.9, 0.015);
    EXPECT_EQ(find_offset_seconds(tune(4), excerpt), std::nullopt);
    EXPECT_EQ(find_offset_seconds(tune(3, 1.1), excerpt), std::nullopt);
}

}  // namespace
}  // namespace sledsong
