#include "hearing/spectrum.hpp"

#include <cmath>

#include "math/trig.hpp"

namespace sledsong::hearing {

Spectrum::Spectrum(int window_samples)
    : fft_(window_samples / 2, false),
      window_(window_samples),
      windowed_(window_samples),
      bins_(window_samples / 2),
      amplitudes_(window_samples / 2) {
    constexpr double full_scale = 32'768;
    for (int i = 0; i < window_samples; ++i) {
        window_[i] = 2 * (1 - math::direction(math::full_turn * i / window_samples).x) / window_samples / full_scale;
    }
}

std::span<const float> Spectrum::from(Sound sound, std::ptrdiff_t first_sample) {
    for (std::ptrdiff_t i = 0; i < std::ssize(window_); ++i) {
        const std::ptrdiff_t at = first_sample + i;
        windowed_[i] = at >= 0 && at < std::ssize(sound) ? window_[i] * sound[at] : 0;
    }
    fft_.transform_real(windowed_.data(), bins_.data());
    // The FFT takes its sines from the standard library, whose last bit varies. Single precision rounds that away.
    for (std::size_t i = 1; i < bins_.size(); ++i) {
        amplitudes_[i] =
            std::sqrt(static_cast<float>(bins_[i].real() * bins_[i].real() + bins_[i].imag() * bins_[i].imag()));
    }
    return amplitudes_;
}

}  // namespace sledsong::hearing
