#pragma once

#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// One part, still without a name, for each channel of each track that has notes; by track, then by channel.
std::vector<Part> find_parts(const Sequence& sequence);

}  // namespace sledsong::music
