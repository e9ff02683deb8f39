#pragma once

#include <span>
#include <vector>

#include "scene/figure.hpp"
#include "scene/hits.hpp"
#include "scene/strokes.hpp"

namespace sledsong::scene {

/// All that there is to draw of a track, whatever the picture's size and look.
struct World {
    explicit World(Track ridden);

    std::span<const Cue> cues() const;
    /// Whether its own scenery shows the title at the start.
    bool letters_its_title() const;
    int last_frame() const { return last_frame_of(rides.front()); }
    Figure figure_at(int rider, double frame) const;

    Track track;
    std::vector<ride::Ride> rides;  ///< One for each rider, and at least one.
    Strokes strokes;
    Hits hits;
};

}  // namespace sledsong::scene
