#pragma once

#include <algorithm>
#include <vector>

namespace sledsong::listen {

/// For each value, the share of all that lie below it, with equals counting for half.
inline std::vector<double> ranks_of(std::vector<double> values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    for (double& value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        value = static_cast<double>((first - sorted.begin()) + (last - sorted.begin())) /
                (2 * static_cast<double>(sorted.size()));
    }
    return values;
}

}  // namespace sledsong::listen
