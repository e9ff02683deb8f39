#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "math/random.hpp"
#include "sledsong/song.hpp"

/// Small songs for tests. They state no beats unless `with_beats` adds them.
namespace sledsong::testing {

/// Returns the new part's index. Drums are on channel 10, as in General MIDI.
inline std::uint32_t add_part(Song& song, const std::string& name, bool drums = false) {
    const int index = static_cast<int>(song.parts.size());
    song.parts.push_back({.name = name, .track = index, .channel = drums ? 9 : index % 9, .drums = drums});
    return index;
}

/// Keeps the notes in order, and adds a piano if the song has no part yet.
inline void add_note(Song& song, double seconds, int pitch = 60, int velocity = 80, std::uint32_t part = 0) {
    if (song.parts.empty()) add_part(song, "Piano");
    ++song.parts[part].note_count;
    song.notes.insert(std::ranges::upper_bound(song.notes, seconds, {}, &Note::onset_seconds),
                      {.onset_seconds = seconds,
                       .duration_seconds = 0.1,
                       .part = part,
                       .pitch = static_cast<std::uint8_t>(pitch),
                       .velocity = static_cast<std::uint8_t>(velocity),
                       .channel = static_cast<std::uint8_t>(song.parts[part].channel),
                       .drum = song.parts[part].drums});
}

inline Song with_beats(Song song, double beat_seconds = 0.5, int beats_per_bar = 4) {
    const double end_seconds = song.notes.back().onset_seconds + beat_seconds * beats_per_bar;
    for (int beat = 0; beat * beat_seconds <= end_seconds; ++beat) {
        song.beats.push_back({beat * beat_seconds, beat % beats_per_bar == 0});
    }
    return song;
}

/// A figure of eight notes, over and over.
inline int tune_pitch(int note) {
    constexpr std::array pitches{60, 64, 67, 72, 69, 65, 67, 62};
    return pitches[note % pitches.size()];
}

inline Song single_note(double seconds = 0) {
    Song song;
    add_note(song, seconds);
    return song;
}

inline Song even_notes(int count, double apart_seconds, double first_seconds = 0) {
    Song song;
    for (int i = 0; i < count; ++i) add_note(song, first_seconds + i * apart_seconds, tune_pitch(i));
    return song;
}

/// Two phrases of notes half a second apart, with a silence between them.
inline Song song_with_gap(double gap_seconds, int notes_each_side = 8) {
    Song song = even_notes(notes_each_side, 0.5);
    const double resume_seconds = song.notes.back().onset_seconds + gap_seconds;
    for (int i = 0; i < notes_each_side; ++i) add_note(song, resume_seconds + i * 0.5, tune_pitch(i));
    return song;
}

/// Even notes that swell from very soft to very loud.
inline Song crescendo(int count, double apart_seconds) {
    Song song;
    for (int i = 0; i < count; ++i) add_note(song, i * apart_seconds, tune_pitch(i), 20 + 107 * i / count);
    return song;
}

/// A tune over bass, two voices and a drum. The harmony goes round C, F, G and C, two seconds each.
inline Song band_song(int seconds) {
    Song song;
    const std::uint32_t melody = add_part(song, "Melody");
    const std::uint32_t band = add_part(song, "Band");
    const std::uint32_t drums = add_part(song, "Drums", true);
    for (int beat = 0; beat < 2 * seconds; ++beat) {
        const int root = std::array{0, 5, 7, 0}[beat / 4 % 4];
        add_note(song, 0.5 * beat, 72 + root + std::array{0, 4, 7, 4}[beat % 4], 100, melody);
        if (beat % 2 == 1) continue;
        for (const int pitch : {36, 55, 64})
            add_note(song, 0.5 * beat, pitch + root + (root == 0 && pitch == 55 ? 12 : 0), 60, band);
        add_note(song, 0.5 * beat + 0.25, 36, 90, drums);
    }
    return song;
}

/// Phrases at changing speeds and loudness, with chords, drums, loose timing and the odd rest.
inline Song random_song(std::uint64_t seed, double seconds) {
    constexpr std::array steps_seconds{0.0625, 0.125, 0.25, 0.25, 0.5, 0.5, 1.0};
    math::Random random(seed);
    const auto below = [&](int count) { return static_cast<int>(random.share() * count); };
    Song song;
    const std::uint32_t piano = add_part(song, "Piano");
    const std::uint32_t drums = add_part(song, "Drums", true);
    const double looseness_seconds = random.chance(0.5) ? 0.04 : 0;
    double now = below(4);
    int pitch = 60;
    for (const double end = now + seconds; now < end;) {
        const double step_seconds = steps_seconds[below(steps_seconds.size())];
        const int velocity = 20 + below(80);
        const int drift = below(5) - 2;
        for (int left = 2 + below(12); left > 0 && now < end; --left, now += step_seconds) {
            pitch = std::clamp(pitch + drift + below(3) - 1, 36, 96);
            const double onset = now + random.between(0, looseness_seconds);
            add_note(song, onset, pitch, velocity + below(25), piano);
            if (random.chance(0.3)) add_note(song, onset, pitch - 12, velocity, piano);
            if (random.chance(0.2)) add_note(song, now, 36, velocity, drums);
        }
        if (random.chance(0.15)) now += below(6);
    }
    return with_beats(std::move(song));
}

}  // namespace sledsong::testing
