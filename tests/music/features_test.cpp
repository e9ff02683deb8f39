#include <gmock/gmock.h>

#include "music/midi_bytes.hpp"

namespace sledsong::testing {
namespace {

using ::testing::DoubleEq;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;

void expect_clean(const std::string& file, const std::string& notes) {
    const Song song = song_in(file);
    EXPECT_EQ(notes_of(song), notes);
    EXPECT_THAT(song.warnings, IsEmpty());
}

TEST(MidiFormats, ZeroHasOneTrack) { expect_clean(one_track_file(note(60) + note(62)), "60@0 62@500"); }

TEST(MidiFormats, OnePlaysItsTracksTogether) {
    expect_clean(header(1, 2) + track(note(60) + note(62)) + track(note(48)), "60@0 48@0 62@500");
}

TEST(MidiFormats, TwoPlaysThemInTurn) {
    expect_clean(header(2, 2) + track(note(60) + note(62)) + track(note(48)), "60@0 62@500 48@1000");
}

TEST(MidiFormats, AFileMayHoldNoNotes) { expect_clean(one_track_file(""), ""); }

TEST(MidiWrappers, RiffAndMacBinaryAreUnwrapped) {
    const std::string file = one_track_file(note(60));
    const auto size = static_cast<int>(file.size());
    expect_clean("RIFF" + bytes({size + 24, 0, 0, 0}) + "RMIDdata" + bytes({size, 0, 0, 0}) + file + "LIST" +
                     bytes({4, 0, 0, 0}) + "INFO",
                 "60@0");
    expect_clean(bytes({0, 4}) + "song" + std::string(122, '\0') + file + std::string(128 - size, '\0'), "60@0");
}

TEST(MidiWrappers, UnknownChunksAreSkippedWhole) {
    expect_clean(header(1, 2) + track(note(60)) + chunk("XFIH", track(note(1))) + track(note(48)), "60@0 48@0");
}

TEST(MidiTime, TempoComesFromAnyTrack) {
    expect_clean(header(1, 2) + track(note(60) + note(62) + note(64)) + track(tempo(250'000, 100)),
                 "60@0 62@500 64@750");
}

TEST(MidiTime, SmpteIgnoresTempo) {
    const std::string events = track(tempo(250'000) + note(60) + note(62));
    expect_clean(header(0, 1, 0xE728) + events, "60@0 62@100");   // 25 frames of 40 ticks.
    expect_clean(header(0, 1, 0xE301) + events, "60@0 62@3337");  // 29.97 frames of 1 tick.
}

TEST(MidiTime, DelaysMayTakeSeveralBytes) {
    expect_clean(one_track_file(bytes({0x81, 0x80, 0, 0x90, 60, 64})), "60@81920");
}

TEST(MidiTime, BeatsFollowTheTimeSignatures) {
    const std::string three_four = meta(0x58, bytes({3, 2, 24, 8}));
    const std::string six_eight = meta(0x58, bytes({6, 3, 36, 8}));
    const Song song = song_in(one_track_file(three_four + note(60) + note(60) + note(60) + six_eight + note(60)));
    EXPECT_THAT(song.beats, ElementsAre(FieldsAre(0, true), FieldsAre(0.5, false), FieldsAre(1, false),
                                        FieldsAre(1.5, true), FieldsAre(2.25, false), FieldsAre(3, true)));
}

TEST(MidiEvents, RunningStatusCarriesAcrossMetaAndSysex) {
    const std::string sysex = bytes({0, 0xF0, 2, 0x7E, 0xF7});
    expect_clean(
        one_track_file(bytes({0, 0x90, 60, 64}) + meta(1, "hi") + bytes({100, 62, 64}) + sysex + bytes({100, 64, 64})),
        "60@0 62@500 64@1000");
}

TEST(MidiEvents, TheOldestNoteOnAKeyEndsFirstAndVelocityZeroEndsIt) {
    const Song song = song_in(one_track_file(bytes({0, 0x90, 60, 64, 100, 60, 90, 0, 60, 0, 50, 60, 0})));
    ASSERT_EQ(notes_of(song), "60@0 60@500");
    EXPECT_DOUBLE_EQ(song.notes[0].duration_seconds, 0.5);
    EXPECT_DOUBLE_EQ(song.notes[1].duration_seconds, 0.25);
    EXPECT_EQ(song.notes[1].velocity, 90);
}

TEST(MidiEvents, ProgramsControllersAndBendsAreKept) {
    const Song song = song_in(one_track_file(bytes({0, 0xC1, 40, 0, 0xB1, 64, 127, 100, 0xE1, 0, 96})));
    EXPECT_THAT(song.controls, ElementsAre(FieldsAre(0, 0xC1, 40, 0, 0), FieldsAre(0, 0xB1, 64, 127, 0),
                                           FieldsAre(DoubleEq(0.5), 0xE1, 0, 96, 0)));
}

TEST(MidiParts, AreOneChannelOfOneTrackNamedByTrackOrInstrument) {
    const Song song = song_in(header(1, 4) + track(meta(3, "Suite")) + track(meta(3, "Lead") + note(60) + note(62)) +
                              track(meta(3, "Track 3") + bytes({0, 0xC1, 40}) + note(70, 1)) + track(note(36, 9)));
    EXPECT_EQ(song.title, "Suite");
    EXPECT_THAT(song.parts,
                ElementsAre(FieldsAre("Lead", 1, 0, 0, false, 2, 0), FieldsAre("Violin", 2, 1, 40, false, 1, 0),
                            FieldsAre("Drums", 3, 9, 0, true, 1, 0)));
    ASSERT_EQ(notes_of(song), "60@0 70@0 36@0 62@500");
    EXPECT_TRUE(song.notes[2].drum);
    EXPECT_EQ(song.notes[2].part, 2U);
}

TEST(MidiText, AKaraokeFileHasItsOwnTitle) {
    const std::string words = track(meta(3, "Words") + meta(1, "@TTwinkle") + meta(1, "@TTraditional"));
    EXPECT_EQ(song_in(header(1, 2) + track(meta(3, "Soft Karaoke")) + words).title, "Twinkle");
}

TEST(MidiText, BecomesPrintableUtf8) {
    EXPECT_EQ(song_in(one_track_file(meta(3, "F\xC3\xBCr Elise"))).title, "F\xC3\xBCr Elise");
    EXPECT_EQ(song_in(one_track_file(meta(3, " F\xFCr\x1B Elise\n"))).title, "F\xEF\xBF\xBDr Elise");
}

}  // namespace
}  // namespace sledsong::testing
