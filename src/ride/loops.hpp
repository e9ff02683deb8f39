#pragma once

#include <span>

#include "ride/ride.hpp"

namespace sledsong::ride {

/// Whether his path crosses itself from a second before `begin` to a second after `end`.
bool crosses_itself_near(std::span<const Frame> frames, int begin, int end);

/// Turns of the sled, ridden overhead with no long flight, in which his path crosses itself, between two frames with
/// both included.
int count_loops(std::span<const Frame> frames, int first_frame, int last_frame);

}  // namespace sledsong::ride
