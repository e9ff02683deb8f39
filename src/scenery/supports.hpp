#pragma once

#include "scenery/ground.hpp"

namespace sledsong::scenery {

/// Trestles from the ground up to each run that he rides upright, where nothing is in their way.
void draw_supports(Drawing& drawing, const Track& track, std::span<const ride::Ride> rides, const Grounds& grounds,
                   const Obstacles& obstacles);

}  // namespace sledsong::scenery
