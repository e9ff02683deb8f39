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

/// Whether the segment from `a` to `b` crosses that from `c` to `d`.
inline bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto side = [](Vec2 from, Vec2 to, Vec2 point) { return cross(to - from, point - from) > 0; };
    return side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b);
}

}  // namespace sledsong
