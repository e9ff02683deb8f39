#pragma once

#include <span>

#include "ride/ride.hpp"

namespace sledsong::ride {

/// Turns ridden overhead, in which his path crosses itself, between two frames with both included.
int count_loops(std::span<const Frame> frames, int first_frame, int last_frame);

}  // namespace sledsong::ride
