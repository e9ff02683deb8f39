#pragma once

#include <vector>

#include "cues/cue_sheet.hpp"
#include "sledsong/track.hpp"

namespace sledsong::scenery {

/// To go after a track's own layers and lines.
struct Scenery {
    std::vector<Layer> layers;
    std::vector<Line> lines;
};

/// Draws a world round a planned track, in the mood of the first rider's sheet. It keeps clear of riders and lines.
Scenery draw_scenery(const Track& track, const cues::CueSheet& sheet, int take);

}  // namespace sledsong::scenery
