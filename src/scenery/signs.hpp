#pragma once

#include <string_view>

#include "scenery/ground.hpp"
#include "scenery/lettering.hpp"

namespace sledsong::scenery {

/// Over the run-up of the highest rider.
void draw_title(Drawing& drawing, Letterer& letterer, const Track& track);

/// The lyrics and the directions' texts, each word where he is when it is sung.
void draw_words(Drawing& drawing, Letterer& letterer, const Choreography& choreography,
                std::span<const ride::Ride> rides);

/// A chequered flag beside the place where he comes to rest.
void draw_finish(Drawing& drawing, const ride::Ride& ride, const Ground& ground);

}  // namespace sledsong::scenery
