#pragma once

#include "ride/ride.hpp"
#include "sledsong/verify.hpp"

namespace sledsong::ride {

/// As `verify_track`, of rides that have been ridden on the track's grid already.
Report report_on(const Track& track, const physics::Grid& grid, std::span<const Ride> rides);

}  // namespace sledsong::ride
