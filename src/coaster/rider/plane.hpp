#pragma once

#include "math/vec2.hpp"
#include "math/vec3.hpp"

namespace sledsong::coaster {

/// Nothing that is built on a solid line reaches further than this from the track's plane.
inline constexpr double half_deck_px = 8;

/// A point or vector of the track, with y turned upwards. The 2D picture is the view from positive z.
constexpr Vec3 in_space(Vec2 point, double z = 0) { return {point.x, -point.y, z}; }

constexpr Vec2 on_track(Vec3 point) { return {point.x, -point.y}; }

}  // namespace sledsong::coaster
