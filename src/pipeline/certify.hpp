#pragma once

#include <vector>

#include "scenery/scenery.hpp"
#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// What the planner adds to a track's lines and cues.
struct Trimmings {
    scenery::Scenery scenery;
    std::vector<Cue> extras;               ///< Claimed too, but not missed where the ride does not show them.
    std::vector<std::size_t> first_lines;  ///< The place at which each rider's lines begin.
};

/// Rides the track, colours its pads, and adds the scenery and the camera's script. Written out, it must parse to just
/// what was ridden. A cue that the ride does not meet moves to `missed`; a crash that is no cue, or a line that is not
/// portable, is an error.
Result<Track> certify(Track track, Choreography claimed, const Trimmings& trimmings = {});

}  // namespace sledsong::pipeline
