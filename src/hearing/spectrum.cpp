#include "hearing/spectrum.hpp"

#include "hearing/doublings.hpp"
#include "math/trig.hpp"

namespace sledsong::hearing {

Spectrum::Spectrum(int window_samples, int sign)
    : sign_(sign),
      fourier_(window_samples),
      window_(window_samples),
      windowed_(window_samples),
      amplitudes_(window_samples / 2),
      strengths_(spectrum_points) {
    for (int i = 0; i < window_samples; ++i)
        window_[i] =
            static_cast<float>(2 * (1 - math::direction(math::full_turn * i / window_samples).x) / window_samples);

    constexpr double half_point_ratio = 1.009673533228511;
    constexpr double lowest_pitch_hertz = 32.70319566257483;
    double hertz = lowest_pitch_hertz / half_point_ratio / half_point_ratio;
    for (int point = 0; point < spectrum_points; ++point, hertz *= half_point_ratio * half_point_ratio) {
        const double bin = hertz * window_samples / recording_samples_per_second;
        points_.push_back({.bin = static_cast<int>(bin),
                           .past = static_cast<float>(bin - std::floor(bin)),
                           .first_bin = static_cast<int>(bin / half_point_ratio) + 1,
                           .end_bin = static_cast<int>(bin * half_point_ratio) + 1,
                           .gain = static_cast<float>(std::sqrt(hertz / 500))});
    }
}

std::span<const float> Spectrum::at(const Sound& sound, int frame, float faintest) {
    sound.mix(std::ptrdiff_t{frame} * hop_samples - std::ssize(window_) / 2, sign_, windowed_);
    std::ranges::transform(windowed_, window_, windowed_.begin(), std::multiplies{});
    fourier_.find_amplitudes(windowed_, amplitudes_);
    std::ranges::transform(points_, strengths_.begin(), [&](const Point& point) {
        float amplitude = amplitudes_[point.bin] + point.past * (amplitudes_[point.bin + 1] - amplitudes_[point.bin]);
        for (int bin = point.first_bin; bin < point.end_bin; ++bin) amplitude = std::max(amplitude, amplitudes_[bin]);
        return doublings(1 + point.gain * amplitude / faintest);
    });
    return strengths_;
}

}  // namespace sledsong::hearing
