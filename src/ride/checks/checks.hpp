#pragma once

#include "ride/ride.hpp"

/// Whether a part of a ride holds a set piece. docs/track-file.md defines each kind.
namespace sledsong::ride::checks {

/// The part of a ride that a cue speaks of.
struct Passage {
    const Ride* ride;
    const physics::Grid* grid;
    std::span<const Frame> frames;
    std::span<const Touchdown> touchdowns;
};

// flights.cpp
bool arc(const Passage& passage);
bool flip(const Passage& passage);
bool fall(const Passage& passage);

// touchdowns.cpp
bool ceiling(const Passage& passage);
bool zigzag(const Passage& passage);
bool turnaround(const Passage& passage);
bool wall(const Passage& passage);
bool stairs(const Passage& passage);
bool slam(const Passage& passage);

// ground.cpp
bool tube(const Passage& passage);
bool hills(const Passage& passage);

}  // namespace sledsong::ride::checks
