#include "stage/voices.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

/// The share of a voice's notes that pass a test.
double share_of(const std::vector<Note>& voice, const auto& test) {
    return static_cast<double>(std::ranges::count_if(voice, test)) / static_cast<double>(voice.size());
}

TEST(Voices, KeepPartsWholeWithTheHighestFirstAndDrumsLast) {
    Song song;
    const std::uint32_t drums = add_part(song, "Kit", true);
    const std::uint32_t bass = add_part(song, "Bass");
    const std::uint32_t tune = add_part(song, "Tune");
    for (int beat = 0; beat < 40; ++beat) {
        add_note(song, beat * 0.5, 36, 80, drums);
        add_note(song, beat * 0.5, 45 + beat % 20, 80, bass);
        add_note(song, beat * 0.5, 55 + beat % 20, 80, tune);
    }
    const auto voices = stage::split_into_voices(song.notes, 3);
    ASSERT_EQ(voices.size(), 3U);
    EXPECT_EQ(share_of(voices[0], [&](const Note& note) { return note.part == tune; }), 1);
    EXPECT_EQ(share_of(voices[1], [&](const Note& note) { return note.part == bass; }), 1);
    EXPECT_EQ(share_of(voices[2], [&](const Note& note) { return note.part == drums; }), 1);
}

TEST(Voices, SplitALonePartByPitch) {
    Song song;
    for (int note = 0; note < 80; ++note) add_note(song, note * 0.25, note % 2 == 0 ? 72 + note % 5 : 48 + note % 5);
    const auto voices = stage::split_into_voices(song.notes, 2);
    EXPECT_GT(share_of(voices.at(0), [](const Note& note) { return note.pitch > 60; }), 0.95);
    EXPECT_GT(share_of(voices.at(1), [](const Note& note) { return note.pitch < 60; }), 0.95);
}

TEST(Voices, StartAndEndTogetherAndBorrowThroughALongRest) {
    Song song;
    for (int note = 0; note < 120; ++note) add_note(song, note * 0.25, note < 60 ? 72 : 48);
    for (const std::vector<Note>& voice : stage::split_into_voices(song.notes, 4)) {
        EXPECT_EQ(voice.front().onset_seconds, song.notes.front().onset_seconds);
        EXPECT_EQ(voice.back().onset_seconds, song.notes.back().onset_seconds);
        for (std::size_t i = 1; i < voice.size(); ++i)
            EXPECT_LE(voice[i].onset_seconds - voice[i - 1].onset_seconds, 3);
    }
}

}  // namespace
}  // namespace sledsong::testing
