#pragma once

#include <span>
#include <vector>

#include "hearing/fourier.hpp"
#include "hearing/sound.hpp"

namespace sledsong::hearing {

inline constexpr int lowest_spectrum_pitch = 24;
inline constexpr int spectrum_semitones = 100;
inline constexpr int points_per_semitone = 3;
inline constexpr int spectrum_points = spectrum_semitones * points_per_semitone;

/// The strength of each third of a semitone round a frame, under a Hann window. It leans to the treble by 3 dB an
/// octave, as music leans to the bass.
class Spectrum {
public:
    /// `sign` is that of `Sound::mix`.
    Spectrum(int window_samples, int sign);

    /// By point, in doublings above `faintest`. Good until the next call.
    std::span<const float> at(const Sound& sound, int frame, float faintest);

private:
    struct Point {
        int bin = 0;  ///< The one below its middle.
        float past = 0;
        int first_bin = 0;  ///< Of those that lie within it, if any do.
        int end_bin = 0;
        float gain = 0;
    };

    int sign_;
    Fourier fourier_;
    std::vector<Point> points_;
    std::vector<float> window_;
    std::vector<float> windowed_;
    std::vector<float> amplitudes_;
    std::vector<float> strengths_;
};

}  // namespace sledsong::hearing
