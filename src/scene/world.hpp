#pragma once

#include <span>
#include <vector>

#include "scene/figure.hpp"
#include "scene/hits.hpp"
#include "scene/playing.hpp"
#include "scene/strokes.hpp"
#include "scene/terrain.hpp"

namespace sledsong::scene {

/// All that there is to draw of a track, whatever the picture's size and look.
struct World {
    explicit World(Track ridden);

    std::span<const Cue> cues() const;
    int last_frame() const { return last_frame_of(rides.front()); }
    Playing playing() const { return {track.choreography, hits.all(), pulse, last_frame()}; }
    Figure figure_at(int rider, double frame) const;

    Track track;
    std::vector<ride::Ride> rides;                  ///< One for each rider, and at least one.
    std::vector<std::vector<double>> distances_px;  ///< How far each has come, on each frame.
    Hits hits;
    Strokes strokes;
    Pulse pulse;
    std::uint64_t seed = 0;
    Terrain terrain;  ///< None where a person has drawn scenery, which brings its own land.
};

}  // namespace sledsong::scene
