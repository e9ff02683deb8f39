#pragma once

#include <vector>

#include "sledsong/track.hpp"

namespace sledsong::scene {

/// A track that was made by hand has all its lines. A planned one loses its hidden boost, and the rest are plain; with
/// `show_boost`, a line that had boost under it is red instead, and pushes the same way.
std::vector<Line> lines_to_show(const Track& track, bool show_boost);

}  // namespace sledsong::scene
