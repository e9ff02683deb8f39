#pragma once

#include <array>

#include "ride/ride.hpp"

/// A ride between its frames. A `frame` here is a real number, and is held within the ride.
namespace sledsong::scene {

/// Where each part of a rider is, in the world.
struct Posture {
    std::array<Vec2, physics::point_count> points;
    std::array<Vec2, physics::Scarf::knot_count> scarf;
    bool crashed = false;
};

inline int last_frame_of(const ride::Ride& ride) { return static_cast<int>(ride.frames.size()) - 1; }

/// Points move in straight lines between frames: a curve would dip through the line on which he lands.
Posture posture_at(const ride::Ride& ride, double frame);

/// The middle of his body, which after a crash may be far from his sled.
Vec2 body_at(const ride::Ride& ride, double frame);

/// In track pixels a frame.
Vec2 velocity_at(const ride::Ride& ride, double frame);

/// The box that his path fills.
Box path_box(const ride::Ride& ride, int first_frame, int last_frame);

}  // namespace sledsong::scene
