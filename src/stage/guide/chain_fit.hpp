#pragma once

#include <limits>
#include <span>
#include <vector>

namespace sledsong::stage {

/// What is asked of one value in a row of them, and of its change from the one before.
struct Link {
    double target = 0;
    double weight = 1;
    double change = 0;
    double change_weight = 0;
    double least_change = -std::numeric_limits<double>::infinity();
    double most_change = std::numeric_limits<double>::infinity();
    bool joined = true;  ///< Otherwise nothing is asked of its change.
};

/// The values with the least weighted sum of squared misses, whose changes very nearly keep within their bounds: the
/// more rounds, the more nearly.
std::vector<double> fit_chain(std::span<const Link> links, int rounds);

}  // namespace sledsong::stage
