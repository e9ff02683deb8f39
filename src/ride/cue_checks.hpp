#pragma once

#include "ride/ride.hpp"
#include "sledsong/cue.hpp"

namespace sledsong::ride {

/// Whether the ride does what the cue says. docs/track-file.md defines each kind.
bool meets(const Ride& ride, const physics::Grid& grid, const Cue& cue);

/// The same for a hit or a take-off, which the ride shows without its lines. False for a set piece.
bool meets(const Ride& ride, const Cue& cue);

}  // namespace sledsong::ride
