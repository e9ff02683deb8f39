#pragma once

#include <span>
#include <vector>

#include "sledsong/track.hpp"

namespace sledsong::scenery {

/// To go after a track's own layers and lines.
struct Scenery {
    std::vector<Layer> layers;
    std::vector<Line> lines;
};

/// Draws a world round a planned track, clear of its riders and lines. The music's energy, from 0 to 1, sets the mood;
/// the last value holds to the end of the ride.
Scenery draw_scenery(const Track& track, std::span<const double> energy_by_frame, int take);

}  // namespace sledsong::scenery
