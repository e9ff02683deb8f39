#pragma once

#include <string>

#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// JavaScript that gives linerider.com our camera's zoom, and has it follow every rider.
std::string camera_script(const Track& track, const Choreography& choreography);

}  // namespace sledsong::pipeline
