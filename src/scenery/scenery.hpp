#pragma once

#include <string>
#include <vector>

#include "sledsong/outlines.hpp"
#include "sledsong/track.hpp"

namespace sledsong::scenery {

/// To go after a track's own layers and lines.
struct Scenery {
    std::vector<Layer> layers;
    std::vector<Line> lines;
    std::string missing_letters;  ///< Left out of its words.
};

/// Draws a world round a planned track, clear of its riders and lines. The music's intensity sets the mood.
Scenery draw_scenery(const Track& track, const Choreography& choreography, const OutlineSource& outlines = {});

}  // namespace sledsong::scenery
