#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "hearing/ear.hpp"

namespace sledsong::bench {

inline constexpr int lesson_frames = 800;
inline constexpr double lesson_seconds = static_cast<double>(lesson_frames) / hearing::hops_per_second;

/// A belief from 0 to `sure`, or else `unknown`.
using Answer = std::uint8_t;
inline constexpr Answer sure = 250;
inline constexpr Answer unknown = 255;

/// What the networks are shown, a byte to a number, and what they should make of it.
struct LessonFrame {
    static constexpr float steps = 32;

    std::array<std::int8_t, hearing::spectrum_semitones * hearing::semitone_channels> semitones;
    std::array<std::int8_t, hearing::band_channels> bands;
    std::array<std::array<Answer, hearing::tone::count>, hearing::heard_pitch_count> tones;
    std::array<Answer, hearing::event::count> events;
};

struct Lesson {
    int sung_song = -1;  ///< Its place among the real songs, if it is of one.
    std::array<LessonFrame, lesson_frames> frames;

    void show(std::span<const std::int16_t> stereo);

    /// Every answer starts unknown, and these make a channel's 0.
    void forget_all();
    void know(hearing::tone::Channel channel);
    void know(hearing::event::Channel channel);

    /// The channel after `start` is that of its being held.
    void mark(hearing::tone::Channel start, const Note& note, double blur_frames);
    void mark(hearing::event::Channel channel, double seconds, double blur_frames);
    void fill(hearing::event::Channel channel, double from_seconds, double to_seconds, Answer answer);
};

/// Some of a lesson's frames, as a network takes them.
hearing::Plane semitones_of(std::span<const LessonFrame> frames);
hearing::Plane bands_of(std::span<const LessonFrame> frames);

}  // namespace sledsong::bench
