#pragma once

#include <string>
#include <vector>

#include "sledsong/track.hpp"

namespace sledsong::ride {

/// Why the desktop programs might ride the track differently from linerider.com, crashes aside. The rules on how a
/// file is spelt are `write_track`'s to keep.
std::vector<std::string> portability_faults(const Track& track);

}  // namespace sledsong::ride
