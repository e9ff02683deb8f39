#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hearing/fourier.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::hearing {

using Sound = std::span<const std::int16_t>;

inline constexpr double semitone_ratio = 1.0594630943592953;

/// Of a MIDI pitch.
constexpr double hertz_of(int pitch) {
    double hertz = 8.175798915643707;
    for (int i = 0; i < pitch; ++i) hertz *= semitone_ratio;
    return hertz;
}

/// The strength of each frequency in a stretch of sound, under a Hann window.
class Spectrum {
public:
    explicit Spectrum(int window_samples);

    double bin_of(double hertz) const {
        return hertz * static_cast<double>(window_.size()) / recording_samples_per_second;
    }

    /// By bin, with about 1 for a tone at full scale. Beyond its ends the sound is silent. Good until the next call.
    std::span<const float> from(Sound sound, std::ptrdiff_t first_sample);

private:
    Fourier fourier_;
    std::vector<float> window_;
    std::vector<float> windowed_;
    std::vector<float> amplitudes_;
};

}  // namespace sledsong::hearing
