#pragma once

#include <string>

#include "ride/ride.hpp"

namespace sledsong::pipeline {

/// JavaScript that gives linerider.com our camera's zoom, and has it follow every rider.
std::string camera_script(const Track& track, std::span<const ride::Ride> rides);

}  // namespace sledsong::pipeline
