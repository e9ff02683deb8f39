#include "hearing/onsets.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sledsong::hearing {
namespace {

constexpr int closest_hops = 5;
constexpr int background_hops = 20;
constexpr int neighbourhood_hops = hops_per_second;
constexpr double least_rise = 0.012;
/// A peak must be this many times its background, and this share of the greatest near it.
constexpr double least_contrast = 1.6;
constexpr double least_share = 0.12;
constexpr double least_level = 0.012;
constexpr double least_hiss = 0.5;
/// The window's leading edge hears an attack before its middle gets there, and a strong one soonest.
double earliness_seconds(double rise) { return 0.017 + 0.012 * std::min(rise / 1.5, 1.0); }

std::span<const float> around(const std::vector<float>& curve, std::ptrdiff_t hop, int reach) {
    return {curve.begin() + std::max<std::ptrdiff_t>(hop - reach, 0),
            curve.begin() + std::min(hop + reach + 1, std::ssize(curve))};
}

/// From where the climb to the peak begins, since a slow attack peaks late. In whole milliseconds.
double attack_seconds(const std::vector<float>& rise, std::ptrdiff_t peak) {
    const double foot = peak < 2 * closest_hops ? 0 : std::ranges::min(around(rise, peak - closest_hops, closest_hops));
    const double threshold = foot + 0.3 * (rise[peak] - foot);
    std::ptrdiff_t hop = peak;
    while (hop > 0 && rise[hop - 1] > threshold) --hop;
    if (hop == 0) return 0;
    const double crossing = static_cast<double>(hop) - (rise[hop] - threshold) / (rise[hop] - rise[hop - 1]);
    return std::round(1000 * (crossing / hops_per_second + earliness_seconds(rise[peak]))) / 1000;
}

}  // namespace

std::vector<Onset> find_onsets(const Novelty& novelty) {
    std::vector<Onset> onsets;
    for (std::ptrdiff_t hop = 0; hop < std::ssize(novelty.rise); ++hop) {
        const double rise = novelty.rise[hop];
        if (rise < least_rise) continue;
        const std::span<const float> close = around(novelty.rise, hop, closest_hops);
        if (&*std::ranges::max_element(close) != &novelty.rise[hop]) continue;
        const std::span<const float> near = around(novelty.rise, hop, background_hops);
        const double background = std::accumulate(near.begin(), near.end(), 0.0) / static_cast<double>(near.size());
        const double share = rise / std::ranges::max(around(novelty.rise, hop, neighbourhood_hops));
        if (rise < least_contrast * background + least_rise || share < least_share) continue;

        const double level = std::ranges::max(around(novelty.level, hop + closest_hops, closest_hops));
        if (level < least_level) continue;
        const double seconds = attack_seconds(novelty.rise, hop);
        if (!onsets.empty() && seconds < onsets.back().seconds + static_cast<double>(closest_hops) / hops_per_second)
            continue;
        onsets.push_back({.seconds = seconds,
                          .loudness = std::sqrt(std::min(level / 1.5, 1.0)) * (0.2 + 0.8 * share),
                          .noisy = std::ranges::max(around(novelty.hiss, hop, 1)) > least_hiss});
    }
    return onsets;
}

}  // namespace sledsong::hearing
