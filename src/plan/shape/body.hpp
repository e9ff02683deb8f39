#pragma once

#include "physics/rider.hpp"

namespace sledsong::plan {

inline constexpr double gravity = physics::gravity_px_per_frame2;

/// The rider seen as one rigid piece, which in the air he very nearly is.
struct Body {
    Vec2 centre;
    Vec2 velocity;        ///< Pixels a frame.
    double attitude = 0;  ///< From the sled's tail to its nose, in radians.
    double spin = 0;      ///< Radians a frame, clockwise.
};

Body body_of(const physics::Rider& rider);

/// After `frames` of free flight.
Body flown(const Body& body, double frames);

/// The spin that carries him through `turn` in `frames`, or the fastest that he can hold on through.
double spin_for(double turn, double frames);

/// How far a flight of `frames` rises above the higher of its ends.
double arc_height_px(const Body& launch, double frames);

}  // namespace sledsong::plan
