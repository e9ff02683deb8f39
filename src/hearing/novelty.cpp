#include "hearing/novelty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "hearing/doublings.hpp"

namespace sledsong::hearing {
namespace {

constexpr int novelty_window_samples = 2048;
constexpr std::size_t bin_count = novelty_window_samples / 2;
/// A bin grows only by passing the most that it and its neighbours held from 3 to 11 hops ago. So neither vibrato nor
/// the beating of held notes is heard as a new one.
constexpr std::size_t lag_hops = 3;
constexpr std::size_t memory_hops = 12;
/// A bin this far below the loud passages barely counts.
constexpr float quietest_share = 1.0F / 1000;
constexpr float least_hiss_growth = 0.15F;

using Bins = std::array<float, bin_count>;

/// About the same for each octave above 400 Hz, and 1 in all.
Bins bin_weights(const Spectrum& spectrum) {
    Bins weights{};
    for (std::size_t bin = 0; bin < bin_count; ++bin)
        weights[bin] = static_cast<float>(1 / (static_cast<double>(bin) + spectrum.bin_of(400)));
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights) weight /= sum;
    return weights;
}

Bins recent_most(const std::vector<Bins>& history, std::size_t hop) {
    Bins most{};
    for (std::size_t age = lag_hops; age < memory_hops; ++age) {
        const Bins& then = history[(hop + memory_hops - age) % memory_hops];
        for (std::size_t bin = 0; bin < bin_count; ++bin) most[bin] = std::max(most[bin], then[bin]);
    }
    return most;
}

double level_of(Sound sound) {
    std::int64_t energy = 0;
    for (const std::int16_t sample : sound) energy += sample * sample;
    return std::sqrt(static_cast<double>(energy) / static_cast<double>(sound.size() + 1)) / 32'768;
}

/// A note that starts with the file still takes a millisecond to rise.
bool starts_abruptly(Sound sound) {
    constexpr std::size_t instant_samples = 22;
    return sound.size() > novelty_window_samples &&
           level_of(sound.first(instant_samples)) > 0.25 * level_of(sound.first(novelty_window_samples));
}

std::vector<float> levels_of(Sound sound) {
    constexpr std::ptrdiff_t reach = 3 * hop_samples;
    std::vector<float> levels(sound.size() / hop_samples + 1);
    for (std::ptrdiff_t hop = 0; hop < std::ssize(levels); ++hop) {
        const std::ptrdiff_t end = std::min(hop * hop_samples + reach, std::ssize(sound));
        levels[hop] = static_cast<float>(
            level_of(sound.first(end).subspan(std::max<std::ptrdiff_t>(hop * hop_samples - reach, 0))));
    }
    return levels;
}

/// Never so low that the hiss of an empty recording would count as music.
float loud_level(std::vector<float> levels) {
    constexpr float least = 0.005F;
    const float peak = std::ranges::max(levels);
    std::erase_if(levels, [&](float level) { return level < peak / 100; });
    const auto loud = levels.begin() + std::ssize(levels) * 95 / 100;
    std::ranges::nth_element(levels, loud);
    return std::max(*loud, least);
}

}  // namespace

Novelty novelty_of(Sound sound) {
    Novelty novelty{.level = levels_of(sound)};
    const float loud = loud_level(novelty.level);
    for (float& level : novelty.level) level /= loud;

    Spectrum spectrum(novelty_window_samples);
    const Bins weights = bin_weights(spectrum);
    std::vector<Bins> history(memory_hops);
    for (std::ptrdiff_t hop = 0; hop < std::ssize(novelty.level); ++hop) {
        const std::span<const float> amplitudes = spectrum.from(sound, hop * hop_samples - novelty_window_samples / 2);
        Bins& now = history[hop % memory_hops];
        std::ranges::transform(amplitudes, now.begin(),
                               [&](float amplitude) { return doublings(1 + amplitude / (loud * quietest_share)); });
        const Bins before = recent_most(history, hop);
        float rise = 0;
        int hissing = 0;
        for (std::size_t bin = 1; bin + 1 < bin_count; ++bin) {
            const float growth = std::max(now[bin] - std::max({before[bin - 1], before[bin], before[bin + 1]}), 0.0F);
            rise += weights[bin] * growth;
            hissing += bin >= bin_count / 2 && growth > least_hiss_growth ? 1 : 0;
        }
        novelty.rise.push_back(rise);
        novelty.hiss.push_back(2 * static_cast<float>(hissing) / bin_count);
    }
    // Sound that is cut off, at either end, splatters as an attack does.
    const std::size_t edge_hops =
        std::min<std::size_t>(novelty_window_samples / 2 / hop_samples + 2, novelty.rise.size());
    std::ranges::fill(std::span(novelty.rise).last(edge_hops), 0.0F);
    if (starts_abruptly(sound)) std::ranges::fill(std::span(novelty.rise).first(edge_hops), 0.0F);
    return novelty;
}

}  // namespace sledsong::hearing
