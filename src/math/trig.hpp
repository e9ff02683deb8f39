#pragma once

#include <numbers>

#include "sledsong/line.hpp"

/// Standard libraries disagree in the last bit of these functions, so whatever shapes a track uses ours, which need
/// only arithmetic and square roots. Angles are in radians, clockwise on screen from rightwards.
namespace sledsong::math {

inline constexpr double pi = std::numbers::pi;
inline constexpr double full_turn = 2 * pi;

constexpr double radians(double degrees) { return degrees * (pi / 180); }

/// The unit vector at an angle: its cosine and sine.
Vec2 direction(double angle);

/// From -pi to pi; 0 for a vector of no length.
double angle_of(Vec2 vector);

/// The argument is held to -1..1.
double arcsine(double sine);

/// The same direction, from -pi to pi.
double wrapped(double angle);

}  // namespace sledsong::math
