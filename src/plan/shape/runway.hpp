#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "math/trig.hpp"
#include "math/vec2.hpp"

namespace sledsong::plan {

/// A way along a surface. Mirroring by `hand` lets one set of shapes serve both directions and either way up.
struct Heading {
    /// 1 where he rides nose first, which upright is rightwards; -1 where he rides tail first.
    double hand = 1;
    /// In radians: 0 is level and upright, and positive is downhill. A loop takes a full turn off it.
    double slope = 0;

    static Heading of(Vec2 velocity, double hand) { return {hand, math::angle_of({hand * velocity.x, velocity.y})}; }

    Vec2 along() const { return mirrored(math::direction(slope)); }
    Vec2 into_ground() const { return mirrored(quarter_turn(math::direction(slope))); }
    Vec2 mirrored(Vec2 vector) const { return {hand * vector.x, vector.y}; }
    double sled_attitude() const { return hand * slope; }
};

/// A place on a surface, and the way on from it.
struct Lip {
    Vec2 at;
    Heading heading;
};

enum class Push : std::int8_t { brake = -1, none = 0, boost = 1 };

/// A piece whose curvature, in radians a pixel, changes evenly. Positive curves up into him, as in a valley.
struct Arc {
    double length_px = 0;
    double curvature_from = 0;
    double curvature_to = 0;
    Push push = Push::none;

    double turn_at(double share) const {
        return length_px * share * (curvature_from + (curvature_to - curvature_from) * share / 2);
    }
};

/// One unbroken stroke of track. Where he lands on it, its first arc is straight and is the pad.
struct Runway {
    static constexpr std::size_t most_arcs = 16;

    Lip start;
    std::size_t arc_count = 0;
    std::array<Arc, most_arcs> arcs;
    double buffer_px = 0;  ///< The height of a wall across its end.
    double roof_px = 0;    ///< The height of a roof over all but its first arc.
};

/// Appends the runway's lines, none in a curve longer than `detail_px`, and returns where it ends.
Lip draw(const Runway& runway, double detail_px, std::vector<Line>& lines);

}  // namespace sledsong::plan
