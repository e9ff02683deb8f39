#pragma once

#include <vector>

#include "ride/ride.hpp"

namespace sledsong::coaster {

/// Which way he is going on the whole.
struct Bearing {
    double sense = 1;  ///< 1 rightwards, -1 leftwards.
    bool looping = false;
};

/// For each frame. Each stretch against the way that he was going is a loop, or too slight to count, or a turn.
std::vector<Bearing> bearings_of(const ride::Ride& ride);

}  // namespace sledsong::coaster
