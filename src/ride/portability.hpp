#pragma once

#include <string>
#include <vector>

#include "sledsong/track.hpp"

namespace sledsong::ride {

/// Why the desktop programs might ride a linerider.com track differently, crashes aside. The rules on how a
/// file is spelt are `write_track`'s to keep.
std::vector<std::string> portability_faults(const Track& track);

/// What the track relies on that a ride here leaves out, or cannot be sure of.
std::vector<std::string> warnings_for(const Track& track);

}  // namespace sledsong::ride
