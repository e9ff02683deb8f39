#pragma once

#include "stage/heading.hpp"

namespace sledsong::plan {

using stage::gravity;
using stage::Heading;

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

}  // namespace sledsong::plan
