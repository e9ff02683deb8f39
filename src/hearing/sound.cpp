#include "hearing/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace sledsong::hearing {
namespace {

float loud_among(std::vector<float> levels) {
    constexpr float least = 0.001F;
    const float peak = std::ranges::max(levels);
    std::erase_if(levels, [&](float level) { return level < peak / 100; });
    const auto loud = levels.begin() + std::ssize(levels) * 95 / 100;
    std::ranges::nth_element(levels, loud);
    return std::max(*loud, least);
}

float mean_between(const std::vector<float>& levels, int first, int end) {
    first = std::max(first, 0);
    end = std::min(end, static_cast<int>(levels.size()));
    float energy = 0;
    for (int frame = first; frame < end; ++frame) energy += levels[frame] * levels[frame];
    return first < end ? std::sqrt(energy / static_cast<float>(end - first)) : 0;
}

}  // namespace

Sound::Sound(std::span<const std::int16_t> samples, int channel_count)
    : samples_(samples),
      channel_count_(channel_count),
      levels_(samples.size() / channel_count / hop_samples + 1),
      powers_(levels_.size()) {
    std::array<float, hop_samples + 1> hop{};
    for (std::ptrdiff_t frame = 0; frame < frame_count(); ++frame) {
        mix(frame * hop_samples - hop_samples / 2, 1, hop);
        float energy = 0;
        float whole_energy = 0;
        for (int i = 0; i < hop_samples; ++i) {
            const float bright = hop[i + 1] - 0.85F * hop[i];
            energy += bright * bright;
            whole_energy += hop[i] * hop[i];
        }
        powers_[frame] = std::sqrt(whole_energy / hop_samples);
        levels_[frame] = std::sqrt(energy / hop_samples);
    }
    loud_level_ = loud_among(levels_);
    loud_power_ = loud_among(powers_);
}

void Sound::mix(std::ptrdiff_t first_sample, int sign, std::span<float> mixed) const {
    std::ranges::fill(mixed, 0.0F);
    const std::ptrdiff_t end = std::min(std::ssize(mixed), std::ssize(samples_) / channel_count_ - first_sample);
    for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(-first_sample, 0); i < end; ++i) {
        const std::int16_t* pair = samples_.data() + (first_sample + i) * channel_count_;
        mixed[i] = static_cast<float>(pair[0] + sign * pair[channel_count_ - 1]) * 0x1p-16F;
    }
}

bool Sound::starts_abruptly() const {
    std::array<float, 22> instant{};
    mix(0, 1, instant);
    const float energy = std::inner_product(instant.begin(), instant.end(), instant.begin(), 0.0F);
    return std::sqrt(energy / instant.size()) > 0.25F * power_of(0, 5);
}

float Sound::level_of(int first, int end) const { return mean_between(levels_, first, end); }
float Sound::power_of(int first, int end) const { return mean_between(powers_, first, end); }

}  // namespace sledsong::hearing
