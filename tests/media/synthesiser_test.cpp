#include "media/synthesiser.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <numeric>

#include "support/songs.hpp"

namespace sledsong::media {
namespace {

constexpr std::uint8_t flute = 73;

/// The left channel of half a second.
std::vector<float> sound_of(const Song& song, double start_seconds, Excerpt excerpt = {}) {
    Result<Synthesiser> synthesiser = Synthesiser::with_soundfont(default_soundfont());
    Result<Soundtrack> soundtrack = Soundtrack::in_folder(::testing::TempDir());
    if (!synthesiser || !soundtrack) throw std::runtime_error("no SoundFont, or no temporary folder");
    EXPECT_FALSE(std::move(*synthesiser).play(song, excerpt, start_seconds, 0.5, *soundtrack));
    std::vector<Sample> samples(sample_at(0.5));
    EXPECT_EQ(soundtrack->sample_count(), std::ssize(samples));
    const ssize_t bytes = std::ssize(samples) * sizeof(Sample);
    EXPECT_EQ(read(soundtrack->rewound(), samples.data(), bytes), bytes);
    std::vector<float> left(samples.size());
    std::ranges::transform(samples, left.begin(), &Sample::left);
    return left;
}

bool audible(float level) { return std::abs(level) > 1e-4; }

/// The lag, between those of the A above middle C and a major third either way, at which it is most like itself.
int period_samples(const std::vector<float>& sound) {
    const auto likeness = [&](int lag) {
        return std::inner_product(sound.begin() + 10'000, sound.begin() + 14'000, sound.begin() + 10'000 + lag, 0.0);
    };
    int best = 86;
    for (int lag = best; lag < 138; ++lag) best = likeness(lag) > likeness(best) ? lag : best;
    return best;
}

Song held_a(double seconds, std::vector<Control> controls) {
    Song song;
    testing::add_note(song, seconds, 69);
    song.notes[0].duration_seconds = 3;
    song.controls = std::move(controls);
    return song;
}

TEST(Synthesiser, ADrumSoundsWithinAMillisecondOfItsTimeHoursIntoASong) {
    for (const double seconds : {0.0, 0.1003, 10'000.0007}) {
        Song song;
        testing::add_note(song, seconds, 37, 120, testing::add_part(song, "Drums", true));
        const std::vector<float> sound = sound_of(song, seconds - 0.25);
        EXPECT_NEAR(std::ranges::find_if(sound, audible) - sound.begin(), sample_at(0.25), sample_at(0.001)) << seconds;
    }
}

TEST(Synthesiser, AnExcerptStartsWithTheControlsThatCameLongBefore) {
    const Control program{0, music::midi::program, flute};
    const std::vector<float> plain = sound_of(held_a(60, {program}), 60, {60});
    EXPECT_NEAR(period_samples(plain), samples_per_second / 440.0, 1.5);
    EXPECT_NE(plain, sound_of(held_a(60, {}), 60, {60}));
    const std::vector<float> bent = sound_of(held_a(60, {program, {1, music::midi::pitch_bend, 127, 127}}), 60, {60});
    EXPECT_NEAR(period_samples(bent), samples_per_second / 493.9, 1.5);
    EXPECT_TRUE(std::ranges::none_of(sound_of(held_a(60, {{1, music::midi::controller, 7, 0}}), 60, {60}), audible));
}

TEST(Synthesiser, ANoteHeldAcrossACutSoundsUnlessItIsOutsideTheExcerpt) {
    const Song song = held_a(1, {{0, music::midi::program, flute}});
    EXPECT_TRUE(std::ranges::any_of(sound_of(song, 2), audible));
    EXPECT_TRUE(std::ranges::any_of(sound_of(song, 2, {0, 1}), audible));
    EXPECT_TRUE(std::ranges::none_of(sound_of(song, 2, {1.5}), audible));
}

TEST(Synthesiser, AModeMessageShutsNoChannelOff) {
    Song song = held_a(1, {{0, music::midi::controller, 124, 0}});
    song.notes[0].channel = 3;
    EXPECT_TRUE(std::ranges::any_of(sound_of(song, 1), audible));
}

TEST(Synthesiser, DrumsAndInstrumentsSoundTheSameOnAnyPortAndChannel) {
    for (const bool drums : {false, true}) {
        const auto sound_on = [&](int port, std::uint8_t channel) {
            Song song = held_a(0, {{0, static_cast<std::uint8_t>(music::midi::program + channel), 16, 0,
                                    static_cast<std::uint8_t>(port)}});
            song.parts[0].port = port;
            song.notes[0].channel = channel;
            song.notes[0].drum = drums;
            return sound_of(song, 0);
        };
        const std::vector<float> usual = sound_on(0, drums ? 9 : 0);
        EXPECT_TRUE(std::ranges::any_of(usual, audible));
        EXPECT_TRUE(sound_on(15, 9) == usual) << drums;
        EXPECT_TRUE(sound_on(1, 10) == usual) << drums;
    }
}

}  // namespace
}  // namespace sledsong::media
