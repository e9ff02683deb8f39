#pragma once

#include "scene/look.hpp"
#include "sledsong/track.hpp"

/// What a planned track's opening, ending and length make of its video.
namespace sledsong::scene {

/// The part of the ride that its video shows.
Span span_to_show(const Track& track, double duration_seconds);

/// How long a track must last, whose riders have ended their rides after so many frames.
int frames_to_show(const Choreography& choreography, int ridden_frames);

/// The frame of the last hit of any rider; 0 if there is none.
int last_hit_frame(const Choreography& choreography);

}  // namespace sledsong::scene
