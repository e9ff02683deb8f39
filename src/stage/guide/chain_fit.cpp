#include "stage/guide/chain_fit.hpp"

#include <algorithm>

namespace sledsong::stage {

// The alternating direction method of multipliers. Each round solves one tridiagonal system, which is factored once.
std::vector<double> fit_chain(std::span<const Link> links, int rounds) {
    constexpr double stiffness = 80;
    const std::size_t count = links.size();
    const auto joined = [&](std::size_t i) { return i > 0 && i < count && links[i].joined; };
    const auto spring = [&](std::size_t i) { return joined(i) ? links[i].change_weight + stiffness : 0; };

    struct Row {
        double inverse_pivot, from_before, from_after;
        double pull_of_target, pull_of_change, stiffness;
        double excess = 0;
        double pull = 0;
    };
    std::vector<Row> rows(count + 1);
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Link& link = links[i];
        const double from_before = i > 0 ? spring(i) * rows[i - 1].inverse_pivot : 0;
        const double inverse_pivot = 1 / (link.weight + spring(i) + spring(i + 1) - spring(i) * from_before);
        rows[i] = {.inverse_pivot = inverse_pivot,
                   .from_before = from_before,
                   .from_after = spring(i + 1) * inverse_pivot,
                   .pull_of_target = link.weight * link.target,
                   .pull_of_change = joined(i) ? link.change_weight * link.change : 0,
                   .stiffness = joined(i) ? stiffness : 0};
        values[i] = link.target;
    }

    for (int round = 0; round < rounds; ++round) {
        double value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Row& next = rows[i + 1];
            if (i + 1 < count) {
                const double change = values[i + 1] - values[i] + next.excess;
                const double allowed = std::min(std::max(change, links[i + 1].least_change), links[i + 1].most_change);
                next.excess = change - allowed;
                next.pull = next.pull_of_change + next.stiffness * (allowed - next.excess);
            }
            values[i] = value = (rows[i].pull_of_target + rows[i].pull - next.pull) + rows[i].from_before * value;
        }
        value = 0;
        for (std::size_t i = count; i-- > 0;)
            values[i] = value = values[i] * rows[i].inverse_pivot + rows[i].from_after * value;
    }
    return values;
}

}  // namespace sledsong::stage
