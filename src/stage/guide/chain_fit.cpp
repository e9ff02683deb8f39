#include "stage/guide/chain_fit.hpp"

#include <algorithm>

namespace sledsong::stage {

// The alternating direction method of multipliers. Each round solves one tridiagonal system, which is factored once.
std::vector<double> fit_chain(std::span<const Link> links) {
    constexpr int rounds = 30;
    constexpr double stiffness = 80;
    const std::size_t count = links.size();
    const auto joined = [&](std::size_t i) { return i > 0 && i < count && links[i].joined; };
    const auto spring = [&](std::size_t i) { return joined(i) ? links[i].change_weight + stiffness : 0; };

    std::vector<double> inverse_pivots(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double absorbed = i > 0 ? spring(i) * spring(i) * inverse_pivots[i - 1] : 0;
        inverse_pivots[i] = 1 / (links[i].weight + spring(i) + spring(i + 1) - absorbed);
    }

    std::vector<double> values(count);
    std::vector<double> excess(count);
    std::vector<double> pulls(count + 1);
    for (std::size_t i = 0; i < count; ++i) values[i] = links[i].target;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 1; i < count; ++i) {
            if (!joined(i)) continue;
            const double change = values[i] - values[i - 1] + excess[i];
            const double allowed = std::clamp(change, links[i].least_change, links[i].most_change);
            excess[i] = change - allowed;
            pulls[i] = links[i].change_weight * links[i].change + stiffness * (allowed - excess[i]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            const double carried = i > 0 ? spring(i) * inverse_pivots[i - 1] * values[i - 1] : 0;
            values[i] = links[i].weight * links[i].target + pulls[i] - pulls[i + 1] + carried;
        }
        for (std::size_t i = count; i-- > 0;)
            values[i] = (values[i] + (i + 1 < count ? spring(i + 1) * values[i + 1] : 0)) * inverse_pivots[i];
    }
    return values;
}

}  // namespace sledsong::stage
