#include "hearing/fourier.hpp"

#include <cmath>

#include "math/trig.hpp"

namespace sledsong::hearing {

Fourier::Fourier(int sample_count)
    : reversed_(sample_count / 2),
      cosines_(sample_count),
      sines_(sample_count),
      real_(sample_count / 2),
      imaginary_(sample_count / 2) {
    const int count = sample_count / 2;
    for (int place = 1; place < count; ++place) reversed_[place] = reversed_[place / 2] / 2 + place % 2 * (count / 2);
    for (int half = 1; half <= count; half *= 2) {
        for (int i = 0; i < half; ++i) {
            const Vec2 turn = math::direction(-math::pi * i / half);
            cosines_[half + i] = static_cast<float>(turn.x);
            sines_[half + i] = static_cast<float>(turn.y);
        }
    }
}

void Fourier::transform() {
    for (std::size_t half = 1; half < real_.size(); half *= 2) {
        for (std::size_t first = 0; first < real_.size(); first += 2 * half) {
            for (std::size_t i = 0; i < half; ++i) {
                const std::size_t low = first + i;
                const std::size_t high = low + half;
                const float real = real_[high] * cosines_[half + i] - imaginary_[high] * sines_[half + i];
                const float imaginary = real_[high] * sines_[half + i] + imaginary_[high] * cosines_[half + i];
                real_[high] = real_[low] - real;
                imaginary_[high] = imaginary_[low] - imaginary;
                real_[low] += real;
                imaginary_[low] += imaginary;
            }
        }
    }
}

void Fourier::find_amplitudes(std::span<const float> samples, std::span<float> amplitudes) {
    // The odd samples ride as the imaginary parts of the even ones, which halves the work.
    const std::size_t count = real_.size();
    for (std::size_t i = 0; i < count; ++i) {
        real_[reversed_[i]] = samples[2 * i];
        imaginary_[reversed_[i]] = samples[2 * i + 1];
    }
    transform();
    for (std::size_t bin = 0; bin < count; ++bin) {
        const std::size_t mirror = bin == 0 ? 0 : count - bin;
        const float odd_real = imaginary_[bin] + imaginary_[mirror];
        const float odd_imaginary = real_[mirror] - real_[bin];
        const float real =
            real_[bin] + real_[mirror] + (odd_real * cosines_[count + bin] - odd_imaginary * sines_[count + bin]);
        const float imaginary = imaginary_[bin] - imaginary_[mirror] +
                                (odd_real * sines_[count + bin] + odd_imaginary * cosines_[count + bin]);
        amplitudes[bin] = std::sqrt(real * real + imaginary * imaginary) / 2;
    }
}

}  // namespace sledsong::hearing
