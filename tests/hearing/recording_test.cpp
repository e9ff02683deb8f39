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
        const auto together = [](double a, double b) { return std::abs(a - b) < 0.02; };
        EXPECT_EQ(std::ranges::unique(heard.notes, together, &Note::onset_seconds).begin() - heard.notes.begin(),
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

std::vector<Note> notes_on(const Song& song, int channel) {
    std::vector<Note> notes;
    std::ranges::copy_if(song.notes, std::back_inserter(notes),
                         [&](const Note& note) { return note.channel == channel; });
    return notes;
}

/// The share of these that the others have, at the same pitch.
double share_among(const std::vector<Note>& notes, const std::vector<Note>& others) {
    const auto found = std::ranges::count_if(notes, [&](const Note& note) {
        return std::ranges::any_of(others, [&](const Note& other) {
            return other.pitch == note.pitch && std::abs(other.onset_seconds - note.onset_seconds) < 0.025;
        });
    });
    return static_cast<double>(found) / static_cast<double>(notes.size());
}

TEST(Hearing, TellsTheLeadFromTheBassAndTheChordsBetweenItsNotes) {
    Song song;
    for (int beat = 0; beat < 16; ++beat) {
        const double seconds = 0.3 + 0.5 * beat;
        const auto add = [&](double after_seconds, int pitch, int velocity, int channel) {
            song.notes.push_back({seconds + after_seconds, 0.2, 0, static_cast<std::uint8_t>(pitch),
                                  static_cast<std::uint8_t>(velocity), static_cast<std::uint8_t>(channel)});
        };
        add(0, std::array{72, 74, 76, 79, 77, 76, 74, 71}[beat % 8], 110, heard_lead_channel);
        add(0, beat % 8 < 4 ? 48 : 43, 70, 1);
        for (const int pitch : {55, beat % 8 < 4 ? 64 : 62}) add(0.25, pitch, 35, 2);
    }
    const Song heard = *read_recording(plucked(song.notes));
    for (const int channel : {0, 1, 2})
        EXPECT_GE(share_among(notes_on(song, channel), notes_on(heard, channel)), 0.85) << channel;
    EXPECT_GE(share_among(notes_on(heard, heard_lead_channel), notes_on(song, heard_lead_channel)), 0.7);
    EXPECT_FALSE(std::ranges::any_of(heard.parts, &Part::drums));
}

TEST(Hearing, IsTheSameInTwoLikeChannelsAndAcrossItsBlocks) {
    const std::vector<std::int16_t> mono = plucked(tune(5).notes, 6);
    std::vector<std::int16_t> later_stereo(2UL * 4 * recording_samples_per_second);
    for (const std::int16_t sample : mono) later_stereo.insert(later_stereo.end(), 2, sample);
    const Song heard = *read_recording(mono);
    const Song later = *hear_recording(later_stereo, 2);
    ASSERT_GT(heard.notes.size(), 20);
    ASSERT_EQ(later.notes.size(), heard.notes.size());
    for (std::size_t i = 0; i < heard.notes.size(); ++i) {
        EXPECT_NEAR(later.notes[i].onset_seconds, heard.notes[i].onset_seconds + 4, 0.0011);
        EXPECT_EQ(later.notes[i].pitch, heard.notes[i].pitch);
    }
}

TEST(Hearing, TellsItsProgressAndCanBeCancelled) {
    const std::vector<std::int16_t> silence(30UL * recording_samples_per_second);
    std::vector<double> shares;
    const auto until = [&](double last_share) {
        return hear_recording(silence, 1, [&](double share) { return shares.emplace_back(share) < last_share; });
    };
    EXPECT_TRUE(until(2));
    EXPECT_GE(shares.size(), 3);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
    EXPECT_EQ(until(0).error().kind, Error::Kind::cancelled);
    EXPECT_EQ(hear_recording(silence, 3).error().kind, Error::Kind::bad_input);
}

TEST(Timing, FollowsAWanderingTempoAndOnlyTheSameMusic) {
    const Song song = tune(3);
    Song played = song;
    for (Note& note : played.notes)
        note.onset_seconds = 1 + 1.1 * note.onset_seconds + 0.25 * std::sin(0.6 * note.onset_seconds);
    const Song heard = *read_recording(plucked(played.notes));
    const std::optional<Timing> timing = find_timing(song, heard);
    ASSERT_TRUE(timing);
    EXPECT_EQ(share_among(retimed(song, *timing).notes, played.notes), 1);
    EXPECT_FALSE(keeps_to(*timing, 1.3));
    EXPECT_FALSE(find_timing(tune(4), heard));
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
