#pragma once

#include <string_view>

#include "scenery/ground.hpp"

namespace sledsong::scenery {

/// Over the run-up. A title in a script that the font lacks is left out.
void draw_title(Drawing& drawing, std::string_view title, Vec2 start);

/// A chequered flag beside the place where he comes to rest.
void draw_finish(Drawing& drawing, const ride::Ride& ride, const Ground& ground);

}  // namespace sledsong::scenery
