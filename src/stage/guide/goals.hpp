#pragma once

#include <utility>

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

inline constexpr double slam_impact = 4.6;

/// How a step should end, and how he should come to it.
struct Goal {
    double slope = 0;
    double speed = 0;
    double curve = 0;  ///< How far the wishes turn him while he is on the line.
    double impact = 0;
    bool lacks_impact = false;  ///< As the wishes alone would have it.
    std::optional<double> pad_slope;
    double weight = 1;
    std::optional<Vec2> launch;  ///< As a touch has set it.
    bool joined = true;          ///< To the step before: he keeps his hand.
};

/// The steps from the outset on, which are not yet possible, and a goal for each.
std::pair<std::vector<Step>, std::vector<Goal>> cut_into_steps(const Wishes& wishes, const Outset& outset,
                                                               std::span<const double> steepest_climbs);

}  // namespace sledsong::stage
