#pragma once

#include <cmath>

#include "math/trig.hpp"
#include "math/vec2.hpp"
#include "math/vec3.hpp"

namespace sledsong::coaster {

inline constexpr Vec3 upwards{0, 1, 0};

/// As on a map.
constexpr Vec2 from_above(Vec3 point) { return {point.x, point.z}; }
constexpr Vec3 at_height(Vec2 place, double y = 0) { return {place.x, y, place.y}; }

constexpr Vec3 between(Vec3 from, Vec3 to, double share) { return from + (to - from) * share; }

/// The unit vector square to the unit vector `forward` that is nearest to `rough`; any one if the two are parallel.
inline Vec3 square_to(Vec3 forward, Vec3 rough) {
    const Vec3 rest = rough - forward * dot(rough, forward);
    if (dot(rest, rest) > 1e-18) return normalised(rest);
    return normalised(cross(forward, std::abs(forward.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
}

/// Anticlockwise, as seen from the tip of the unit vector `axis`.
inline Vec3 turned_about(Vec3 vector, Vec3 axis, double angle) {
    const Vec2 turn = math::direction(angle);
    return vector * turn.x + cross(axis, vector) * turn.y + axis * (dot(axis, vector) * (1 - turn.x));
}

/// A place, and an orthonormal frame there.
struct Axes {
    Vec3 origin;
    Vec3 forward{1, 0, 0};
    Vec3 up{0, 1, 0};

    Vec3 right() const { return cross(forward, up); }
    /// The vector that goes so far across, up and ahead.
    Vec3 along(Vec3 parts) const { return right() * parts.x + up * parts.y + forward * parts.z; }
    Vec3 at(double across, double above, double ahead) const { return origin + along({across, above, ahead}); }
    Axes moved(double across, double above, double ahead) const { return {at(across, above, ahead), forward, up}; }
};

inline Axes axes_along(Vec3 origin, Vec3 heading, Vec3 rough_up) {
    const Vec3 forward = dot(heading, heading) > 1e-18 ? normalised(heading) : Vec3{1, 0, 0};
    return {origin, forward, square_to(forward, rough_up)};
}

}  // namespace sledsong::coaster
