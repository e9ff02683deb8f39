#pragma once

#include "scenery/scenery.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::pipeline {

/// Colours the pads, adds the scenery and writes the track, then parses those bytes and rides them. A cue that the ride
/// does not meet moves to `missed`; a crash or a line that is not portable is an error.
Result<PlannedTrack> certify(Track track, Choreography claimed, const scenery::Scenery& scenery = {});

}  // namespace sledsong::pipeline
