#include <gmock/gmock.h>

#include <algorithm>

#include "math/random.hpp"
#include "music/midi_bytes.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

void expect_salvage(const std::string& file, const std::string& notes, const std::string& warning) {
    const Song song = song_in(file);
    EXPECT_EQ(notes_of(song), notes);
    EXPECT_THAT(song.warnings, ElementsAre(HasSubstr(warning)));
}

std::string error_in(const std::string& file) {
    const Result<Song> song = read_midi(file);
    return song ? "" : song.error().message;
}

std::string duet() { return header(1, 2) + track(tempo(400'000) + note(60) + note(62)) + track(note(48) + note(50)); }

TEST(DamagedMidi, AWrongTrackLengthLosesNothing) {
    const std::string first = note(60) + note(62) + end_of_track();
    const std::string second = track(note(48));
    for (const std::size_t length : {0UL, 5UL, first.size() + 3, first.size() + second.size(), 0xFFFF'FFFFUL}) {
        SCOPED_TRACE(length);
        expect_salvage((header(1, 2) + "MTrk").append(big_endian(length, 4)).append(first).append(second),
                       "60@0 48@0 62@500", "track 1 states a wrong length");
    }
}

TEST(DamagedMidi, AFileCutShortKeepsItsWholeEvents) {
    const std::string file = one_track_file(note(60) + note(62) + note(64));
    expect_salvage(file.substr(0, file.size() - 9), "60@0 62@500", "cut short");
}

TEST(DamagedMidi, NoCutShortensASongSilently) {
    const std::string file = duet();
    for (std::size_t size = 0; size < file.size(); ++size) {
        const Result<Song> song = read_midi(file.substr(0, size));
        EXPECT_TRUE(!song || !song->warnings.empty()) << size;
    }
}

TEST(DamagedMidi, AWrongHeaderIsOverruled) {
    const std::string tracks = track(note(60)) + track(note(48));
    expect_salvage(header(1, 1) + tracks, "60@0 48@0", "counts 1 tracks, but the file holds 2");
    expect_salvage(header(1, 3) + tracks, "60@0 48@0", "counts 3 tracks, but the file holds 2");
    expect_salvage(header(0, 2) + tracks, "60@0 48@0", "format 0 allows one track");
    expect_salvage(header(3, 2) + tracks, "60@0 48@0", "format 3 is unknown");
}

TEST(DamagedMidi, StrayBytesAreReported) {
    expect_salvage(header(1, 2) + track(note(60)) + bytes({1, 2, 3}) + track(note(48)), "60@0 48@0", "stray bytes");
    expect_salvage(one_track_file(note(60) + end_of_track() + note(62)), "60@0", "after its end marker");
}

TEST(DamagedMidi, ABadEventCostsOnlyItself) {
    expect_salvage(one_track_file(bytes({0, 0x90, 60, 200, 100, 62, 64})), "60@0 62@500", "data byte over 127");
    expect_salvage(one_track_file(bytes({100, 60, 64}) + note(62)), "62@500", "without a status byte");
    expect_salvage(one_track_file(note(60) + bytes({0, 0xF2, 1, 2}) + note(62)), "60@0 62@500", "system message");
    expect_salvage(one_track_file(tempo(0) + note(60) + note(62)), "60@0 62@500", "zero or incomplete tempo");
}

TEST(DamagedMidi, AMissingEndMarkerOrNoteOffLosesNothing) {
    const Song song = song_in(header(0, 1) + chunk("MTrk", bytes({0, 0x90, 48, 64}) + note(60)));
    ASSERT_EQ(notes_of(song), "48@0 60@0");
    EXPECT_DOUBLE_EQ(song.notes[0].duration_seconds, 0.5);
}

TEST(DamagedMidi, HoursOfSilenceAreSuspect) {
    expect_salvage(one_track_file(note(60) + bytes({0x81, 0x80, 0x80, 0, 0x90, 62, 64})), "60@0 62@10486260",
                   "may be damaged");
}

TEST(DamagedMidi, WhatCannotBeReadIsRefusedWithItsCause) {
    EXPECT_EQ(error_in(""), "the file is empty");
    EXPECT_EQ(error_in("<html>A MIDI file starts with MThd.</html>"), "not a MIDI file");
    EXPECT_EQ(error_in(header(0, 1).substr(0, 11)), "the MIDI header is cut short");
    EXPECT_THAT(error_in(header(0, 1, 0) + track(note(60))), HasSubstr("0 ticks a beat"));
    EXPECT_THAT(error_in(header(0, 1, 0xE028) + track(note(60))), HasSubstr("SMPTE rate of 32"));
}

void expect_well_formed(const Song& song) {
    EXPECT_TRUE(std::ranges::is_sorted(song.notes, {}, &Note::onset_seconds));
    EXPECT_TRUE(std::ranges::is_sorted(song.beats, {}, &Beat::seconds));
    for (const Note& each : song.notes) {
        EXPECT_LT(each.part, song.parts.size());
        EXPECT_TRUE(each.pitch < 128 && each.velocity >= 1 && each.velocity < 128);
        EXPECT_TRUE(std::isfinite(each.onset_seconds) && each.duration_seconds >= 0);
    }
}

TEST(DamagedMidi, RandomDamageGivesAWellFormedSongOrAnError) {
    constexpr int rounds = 2000;
    math::Random random(1);
    int readable = 0;
    for (int round = 0; round < rounds; ++round) {
        std::string file = duet();
        for (int i = 0; i <= round % 4; ++i) {
            const std::size_t place = random.next() % file.size();
            file[place] = static_cast<char>(random.next());
        }
        const Result<Song> song = read_midi(file);
        if (!song) continue;
        ++readable;
        expect_well_formed(*song);
    }
    EXPECT_GT(readable, rounds / 2);
}

}  // namespace
}  // namespace sledsong::testing
