#pragma once

#include "math/vec2.hpp"
#include "math/vec3.hpp"

/// The sled and its decks are built flat, in track pixels, and then carried to their places in the world.
namespace sledsong::coaster {

inline constexpr double metres_per_px = 0.1;

/// Nothing that is built on a solid line reaches further than this from the track's plane.
inline constexpr double half_deck_px = 10;

/// A point or vector of the track, with y turned upwards. The flat picture is the view from positive z.
constexpr Vec3 in_space(Vec2 point, double z = 0) { return {point.x, -point.y, z}; }

constexpr Vec2 on_track(Vec3 point) { return {point.x, -point.y}; }

}  // namespace sledsong::coaster
