#pragma once

#include "math/trig.hpp"
#include "math/vec2.hpp"
#include "physics/rider.hpp"

namespace sledsong::stage {

inline constexpr double gravity = physics::gravity_px_per_frame2;

/// A way along a line. Mirroring by `hand` lets one set of shapes serve both directions and either way up.
struct Heading {
    /// 1 where he rides nose first, which upright is rightwards; -1 where he rides tail first.
    double hand = 1;
    /// In radians: 0 is level and upright, and positive is downhill. A loop takes a full turn off it.
    double slope = 0;

    /// Of the slopes that are whole turns apart, it takes the nearest to `near`.
    static Heading of(Vec2 velocity, double hand, double near = 0) {
        return {hand, near + math::wrapped(math::angle_of({hand * velocity.x, velocity.y}) - near)};
    }

    Vec2 along() const { return mirrored(math::direction(slope)); }
    Vec2 into_ground() const { return mirrored(quarter_turn(math::direction(slope))); }
    Vec2 mirrored(Vec2 vector) const { return {hand * vector.x, vector.y}; }
    double sled_attitude() const { return hand * slope; }
};

/// The angle between his path and a line that he meets at `impact`. A wider one than it allows would all but stop him.
inline double glance_for(double impact, double speed) {
    constexpr double widest_sine = 0.68;
    return math::arcsine(std::min(widest_sine, impact / (speed + 1e-9)));
}

/// From his centre to the ends of his runners, and to the line under them.
inline constexpr double to_nose_px = 6.5;
inline constexpr double to_tail_px = 8.5;

}  // namespace sledsong::stage
