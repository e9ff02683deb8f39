#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

#include "sledsong/song.hpp"

/// MIDI files, byte by byte. A beat has 100 ticks, so 100 ticks last half a second until a tempo says otherwise.
namespace sledsong::testing {

inline std::string bytes(std::initializer_list<int> values) { return {values.begin(), values.end()}; }

inline std::string big_endian(std::size_t value, int count) {
    std::string text;
    while (count-- > 0) text += static_cast<char>(value >> (8 * count));
    return text;
}

inline std::string chunk(const std::string& tag, const std::string& body) {
    return tag + big_endian(body.size(), 4) + body;
}

inline std::string header(int format, int tracks, int division = 100) {
    return chunk("MThd", big_endian(format, 2) + big_endian(tracks, 2) + big_endian(division, 2));
}

inline std::string meta(int type, const std::string& data, int delay = 0) {
    return bytes({delay, 0xFF, type, static_cast<int>(data.size())}) + data;
}

inline std::string end_of_track() { return meta(0x2F, ""); }
inline std::string tempo(int microseconds, int delay = 0) { return meta(0x51, big_endian(microseconds, 3), delay); }
inline std::string track(const std::string& events) { return chunk("MTrk", events + end_of_track()); }
inline std::string one_track_file(const std::string& events) { return header(0, 1) + track(events); }

/// It lasts a beat.
inline std::string note(int pitch, int channel = 0) {
    return bytes({0, 0x90 + channel, pitch, 64, 100, 0x80 + channel, pitch, 0});
}

inline Song song_in(const std::string& file) {
    Result<Song> song = read_midi(file);
    if (song) return *std::move(song);
    ADD_FAILURE() << song.error().message;
    return {};
}

/// Such as "60@0 62@500": each note's pitch and onset in milliseconds.
inline std::string notes_of(const Song& song) {
    std::string text;
    for (const Note& each : song.notes) {
        if (!text.empty()) text += ' ';
        text += std::to_string(each.pitch) + '@' + std::to_string(std::lround(each.onset_seconds * 1000));
    }
    return text;
}

}  // namespace sledsong::testing
