#pragma once

#include <algorithm>

#include "math/box.hpp"

namespace sledsong::physics {

/// A line catches a point that is moving into it from up to this far behind its face.
inline constexpr double line_depth_px = 10;

/// What a red line adds to the speed of a point each time that it touches, in pixels a frame.
inline constexpr double red_push = 0.1;

/// A solid line, in the form that the solver tests.
template <class Real>
struct SurfaceOf {
    Real x, y;
    Real dx, dy;
    Real normal_x, normal_y;  ///< Into the solid.
    Real inverse_length2;
    Real along_from, along_to;  ///< Its ends, as shares of its length, with any extension.
    Real push_x, push_y;        ///< Zero on a plain line.
};

using Surface = SurfaceOf<double>;

inline bool collides(const Line& line) { return line.type != LineType::scenery && line.from != line.to; }

inline Surface surface_of(const Line& line, double depth_px = line_depth_px) {
    const Vec2 span = line.to - line.from;
    const double length2 = dot(span, span);
    const double span_px = std::sqrt(length2);
    const double side = line.flipped ? -1 : 1;
    const Vec2 normal = quarter_turn(span) * ((1 / span_px) * side);
    const double extension = std::min(0.25, depth_px / span_px);
    const Vec2 push = quarter_turn(normal) * (line.type == LineType::red ? line.multiplier * red_push * side : 0);
    return {.x = line.from.x,
            .y = line.from.y,
            .dx = span.x,
            .dy = span.y,
            .normal_x = normal.x,
            .normal_y = normal.y,
            .inverse_length2 = 1 / length2,
            .along_from = line.from_extended ? -extension : 0,
            .along_to = line.to_extended ? 1 + extension : 1,
            .push_x = push.x,
            .push_y = push.y};
}

/// Holds every position at which a point can touch the surface, give or take rounding.
inline Box bounds_of(const Surface& surface) {
    const Vec2 start{surface.x, surface.y};
    const Vec2 span{surface.dx, surface.dy};
    const Vec2 deep = Vec2{surface.normal_x, surface.normal_y} * line_depth_px;
    Box face;
    face.include(start + span * surface.along_from);
    face.include(start + span * surface.along_to);
    face.include(Box{face.low + deep, face.high + deep});
    return face;
}

}  // namespace sledsong::physics
