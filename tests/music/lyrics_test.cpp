#include <gmock/gmock.h>

#include "music/midi_bytes.hpp"

namespace sledsong::testing {
namespace {

TEST(MidiLyrics, GiveTheTimeOfEachSyllable) {
    const Song song = song_in(one_track_file(meta(5, "Twin") + note(60) + meta(5, "kle") + note(60) + meta(5, "\r")));
    EXPECT_THAT(song.syllable_seconds, ::testing::ElementsAre(0, 0.5));
}

TEST(MidiLyrics, ArePlainTextOnlyInAKaraokeFile) {
    const std::string words = note(60) + meta(1, "star") + note(60);
    EXPECT_THAT(song_in(one_track_file(meta(1, "@TTwinkle") + words)).syllable_seconds, ::testing::ElementsAre(0.5));
    EXPECT_THAT(song_in(one_track_file(words)).syllable_seconds, ::testing::IsEmpty());
}

}  // namespace
}  // namespace sledsong::testing
