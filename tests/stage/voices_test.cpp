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

std::vector<std::vector<Note>> voices_of(const Song& song, const Settings& settings) {
    const Result<std::vector<stage::Voice>> voices = stage::voices_for(song, song.notes, settings);
    std::vector<std::vector<Note>> notes;
    for (const stage::Voice& voice : *voices) notes.push_back(voice.notes);
    return notes;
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
    const auto voices = voices_of(song, {.riders = 3});
    ASSERT_EQ(voices.size(), 3U);
    EXPECT_EQ(share_of(voices[0], [&](const Note& note) { return note.part == tune; }), 1);
    EXPECT_EQ(share_of(voices[1], [&](const Note& note) { return note.part == bass; }), 1);
    EXPECT_EQ(share_of(voices[2], [&](const Note& note) { return note.part == drums; }), 1);
}

TEST(Voices, OfARecordingAreTheSingerTheBassAndTheDrumsBeforeTheHarmony) {
    Song song{.is_heard = true};
    for (const auto& [name, pitch] : {std::pair("Voice", 52), {"Bass", 40}, {"Harmony", 70}, {"Kit", 36}}) {
        const std::uint32_t part = add_part(song, name, pitch == 36);
        for (int beat = 0; beat < 40; ++beat) add_note(song, beat * 0.5, pitch, 80, part);
    }
    for (Note& note : song.notes) note.channel = static_cast<std::uint8_t>(note.part);
    const auto pitches_for = [&](int riders) {
        std::vector<int> pitches;
        for (const std::vector<Note>& voice : voices_of(song, {.riders = riders}))
            pitches.push_back(voice.size() == 40 ? voice[0].pitch : 0);
        return pitches;
    };
    EXPECT_EQ(pitches_for(2), (std::vector{52, 36}));
    EXPECT_EQ(pitches_for(3), (std::vector{52, 40, 36}));
    EXPECT_EQ(pitches_for(4), (std::vector{52, 70, 40, 36}));
}

TEST(Voices, SplitALonePartByPitch) {
    Song song;
    for (int note = 0; note < 80; ++note) add_note(song, note * 0.25, note % 2 == 0 ? 72 + note % 5 : 48 + note % 5);
    const auto voices = voices_of(song, {.riders = 2});
    EXPECT_GT(share_of(voices.at(0), [](const Note& note) { return note.pitch > 60; }), 0.95);
    EXPECT_GT(share_of(voices.at(1), [](const Note& note) { return note.pitch < 60; }), 0.95);
}

Song trio() {
    Song song;
    const std::uint32_t violin = add_part(song, "Violin");
    const std::uint32_t cello = add_part(song, "Cello");
    const std::uint32_t bass = add_part(song, "Bass");
    for (int beat = 0; beat < 60; ++beat) {
        add_note(song, beat * 0.5, 36, 80, bass);
        add_note(song, beat * 0.5, 50, 80, cello);
        if (beat >= 40) add_note(song, beat * 0.5, 76, 80, violin);
    }
    return song;
}

TEST(Voices, AreThoseThatAreNamedAndBorrowNothingInARest) {
    const Song song = trio();
    const auto voices = stage::voices_for(song, song.notes, {.riders = 2, .voices = "Violin, cello+bass"});
    ASSERT_TRUE(voices) << voices.error().message;
    EXPECT_EQ(voices->at(0).name, "Violin");
    EXPECT_EQ(voices->at(0).notes.size(), 20U);
    EXPECT_EQ(voices->at(0).notes.front().onset_seconds, 20);
    EXPECT_EQ(voices->at(1).notes.size(), 120U);
}

TEST(Voices, ThatTheSongLacksAreRefusedByName) {
    const Song song = trio();
    const auto voices = stage::voices_for(song, song.notes, {.riders = 2, .voices = "violin,tuba"});
    ASSERT_FALSE(voices);
    EXPECT_NE(voices.error().message.find("tuba"), std::string::npos);
}

}  // namespace
}  // namespace sledsong::testing
