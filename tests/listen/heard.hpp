#pragma once

#include <gmock/gmock.h>

#include "listen/listening.hpp"
#include "support/files.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {

inline listen::Listening heard_in(const Song& song) { return listen::listen_to(song.notes, song); }

inline Song project_song(const std::string& relative) { return *read_midi(contents_of(project_file(relative))); }

inline std::vector<listen::Chord> led_by(listen::Lead lead, const listen::Listening& heard) {
    std::vector<listen::Chord> chords = heard.chords;
    std::erase_if(chords, [&](const listen::Chord& chord) { return chord.lead != lead; });
    return chords;
}

/// Four seconds of a made-up tune that moves by step and ends on a long note. Each seed gives another.
inline void add_phrase(Song& song, double seconds, std::uint64_t seed, int first_pitch = 72, std::uint32_t part = 0,
                       double stretch = 1) {
    math::Random random(seed);
    int pitch = first_pitch;
    for (double now = 0; now <= 3; now += random.chance(0.4) ? 0.5 : 0.25) {
        add_note(song, seconds + now * stretch, pitch, 90, part);
        const int step = 1 + static_cast<int>(random.share() * 3);
        pitch += random.chance(0.5) ? step : -step;
    }
}

}  // namespace sledsong::testing
