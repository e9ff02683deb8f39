#include <gmock/gmock.h>

#include "music/midi_bytes.hpp"
#include "support/lyrics.hpp"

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

TEST(MidiLyrics, AreJoinedIntoWordsAndLinesAsEachKindOfFileMarksThem) {
    const auto sung = [](int type, std::initializer_list<const char*> syllables) {
        std::string events = meta(1, "@TTwinkle");
        for (const char* syllable : syllables) events += meta(type, syllable) + note(60);
        const Song song = song_in(one_track_file(events));
        return song.warnings.empty() ? text_of(song.lyrics) : song.warnings.front();
    };
    const std::string expected = "0:Twin|0.5:kle |1:star|..1.5 / 1.5:How|..3.3 / ";
    EXPECT_EQ(sung(1, {"\\Twin", "kle", " star", "/How"}), expected);
    EXPECT_EQ(sung(5, {"Twin", "kle ", "star\r", "How "}), expected);
    EXPECT_EQ(sung(1, {"Twin", "kle ", "star/", "How "}), expected);
    EXPECT_EQ(sung(1, {"Twin", "kle ", "star/ ", "How "}), expected);
    EXPECT_EQ(sung(5, {"Twin-", "kle", "star\n", "How"}), expected);
    EXPECT_THAT(sung(5, {"caf\xe9"}), ::testing::HasSubstr("--text-encoding"));
}

}  // namespace
}  // namespace sledsong::testing
