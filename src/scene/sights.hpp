#pragma once

#include <span>
#include <vector>

#include "math/box.hpp"
#include "ride/ride.hpp"

namespace sledsong::scene {

/// A part of the ride that is best seen whole.
struct Sight {
    enum class Kind { feat, loop, shaft, prospect };

    int first_frame = 0;
    int last_frame = 0;
    Box box;
    Vec2 hold;  ///< Along each axis, how far the camera rests on the box's middle instead of leading him.
    Kind kind = Kind::feat;
};

/// Long flights, loops, whatever else he rides overhead, and tricks.
std::vector<Sight> sights_of(const ride::Ride& ride, std::span<const Cue> cues);

/// Each figure as he comes up to it, if it is worth the look and no larger than `most_px`.
std::vector<Sight> prospects_of(const ride::Ride& ride, const Choreography& planned, Vec2 most_px);

/// For a tall picture: the stretches in which he swings to and fro within a width that the camera can take in.
std::vector<Sight> shafts_of(const ride::Ride& ride);

}  // namespace sledsong::scene
