#include "music/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace sledsong::music {

int edits_between(std::string_view from, std::string_view to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const std::vector<int> two_above = std::exchange(above, row);
        ++row[0];
        for (std::size_t j = 0; j < to.size(); ++j) {
            row[j + 1] = std::min({row[j] + 1, above[j + 1] + 1, above[j] + (from[i] == to[j] ? 0 : 1)});
            if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j])
                row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
        }
    }
    return row.back();
}

std::string_view nearest_to(std::string_view typed, std::span<const std::string_view> known) {
    constexpr std::size_t most_letters = 40;
    return std::ranges::min(known, {}, [&](auto word) { return edits_between(typed.substr(0, most_letters), word); });
}

}  // namespace sledsong::music
