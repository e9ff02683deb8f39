#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "math/trig.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::testing {

/// Each note as a plucked tone with two overtones, so many seconds late.
inline std::vector<std::int16_t> plucked(const std::vector<Note>& notes, double delay_seconds = 0, double gain = 1) {
    constexpr int rate = recording_samples_per_second;
    std::vector<std::int16_t> samples(
        static_cast<std::size_t>((notes.back().onset_seconds + delay_seconds + 1) * rate));
    for (const Note& note : notes) {
        const double hertz = 440 * std::exp2((note.pitch - 69) / 12.0);
        const auto first = static_cast<std::size_t>((note.onset_seconds + delay_seconds) * rate);
        for (int i = 0; i < rate / 2; ++i) {
            const double seconds = static_cast<double>(i) / rate;
            const double phase = math::full_turn * hertz * seconds;
            const double wave = std::sin(phase) + 0.5 * std::sin(2 * phase) + 0.25 * std::sin(3 * phase);
            samples[first + i] += static_cast<std::int16_t>(gain * 60 * note.velocity * std::exp(-16 * seconds) * wave);
        }
    }
    return samples;
}

}  // namespace sledsong::testing
