#pragma once

#include <cmath>

#include "sledsong/line.hpp"

namespace sledsong {

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

/// A quarter turn clockwise on screen: from rightwards to downwards.
constexpr Vec2 quarter_turn(Vec2 a) { return {-a.y, a.x}; }

/// `a` turned through the angle of the unit vector `turn`.
constexpr Vec2 turned(Vec2 a, Vec2 turn) { return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x}; }

}  // namespace sledsong
