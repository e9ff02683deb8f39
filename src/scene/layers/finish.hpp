#pragma once

#include "scene/layers/brush.hpp"

namespace sledsong::scene {

/// A chequered flag on the land beside the place where he comes to rest, unless the track's scenery has one.
void draw_finish_flag(const Brush& brush);

}  // namespace sledsong::scene
