#include "hearing/spectrum.hpp"

#include "math/trig.hpp"

namespace sledsong::hearing {

Spectrum::Spectrum(int window_samples)
    : fourier_(window_samples), window_(window_samples), windowed_(window_samples), amplitudes_(window_samples / 2) {
    constexpr double full_scale = 32'768;
    for (int i = 0; i < window_samples; ++i)
        window_[i] = static_cast<float>(2 * (1 - math::direction(math::full_turn * i / window_samples).x) /
                                        window_samples / full_scale);
}

std::span<const float> Spectrum::from(Sound sound, std::ptrdiff_t first_sample) {
    for (std::ptrdiff_t i = 0; i < std::ssize(window_); ++i) {
        const std::ptrdiff_t at = first_sample + i;
        windowed_[i] = at >= 0 && at < std::ssize(sound) ? window_[i] * static_cast<float>(sound[at]) : 0;
    }
    fourier_.find_amplitudes(windowed_, amplitudes_);
    // The level that does not change is no sound.
    amplitudes_.front() = 0;
    return amplitudes_;
}

}  // namespace sledsong::hearing
