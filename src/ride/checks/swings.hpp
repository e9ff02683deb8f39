#pragma once

#include <span>
#include <vector>

#include "ride/ride.hpp"

/// How his centre goes to and fro along one axis.
namespace sledsong::ride::checks {

/// A place where he stops going one way and comes back.
struct Reversal {
    double at_px = 0;
    bool greatest = false;  ///< The coordinate is at its greatest there: a valley in y.
};

/// Those that he both comes to and goes back from by `least_px`.
std::vector<Reversal> reversals_along(double Vec2::* axis, std::span<const Frame> frames, double least_px);

/// From any point to a later one.
double greatest_rise_px(std::span<const Frame> frames);
double greatest_drop_px(std::span<const Frame> frames);

}  // namespace sledsong::ride::checks
