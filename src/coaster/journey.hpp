#pragma once

#include <optional>
#include <vector>

#include "coaster/axes.hpp"
#include "scene/playing.hpp"

namespace sledsong::coaster {

/// From 0 to 1. What goes with over three notes a second is slight, since nothing large may flash so often.
inline double boldness_of(double leisure) { return std::clamp((leisure - 0.62) / 0.16, 0.0, 1.0); }

/// A note, where it is struck.
struct Strike {
    double seconds = 0;
    Axes at;        ///< A pad lies along its forward, and a gate about it.
    Vec3 velocity;  ///< Of what strikes it, in metres a second.
    int hue = -1;
    double strength = 0;
    double leisure = 1;
    double gate_m = 0;  ///< Its radius, if it is a gate.

    double boldness() const { return boldness_of(leisure); }
};

/// A flat piece of track, which nothing may pass or look through.
struct Slab {
    Vec3 from;
    Vec3 to;
    Vec3 across;  ///< To one edge.
};

/// What the country and the cameras know of a ride, be it a sled's or a coaster's. Each series has every frame.
struct Journey {
    scene::Playing playing;
    std::vector<std::vector<Vec3>> paths;  ///< For each rider.
    std::vector<Vec3> middles;             ///< Of all that a camera should show.
    double spread_m = 0;                   ///< How far that reaches from its middle.
    std::vector<Vec2> sides;               ///< Square to the track, to where its cameras keep.
    std::vector<Vec3> ups;                 ///< Only a coaster has them.
    std::vector<Vec3> chase_eyes;
    std::vector<Strike> strikes;
    std::vector<Slab> slabs;
    std::optional<double> reveal_frame;
    bool is_coaster = false;

    int last_frame() const { return playing.last_frame; }
};

/// Between frames too, and held at the ends.
template <class Value>
Value value_at(const std::vector<Value>& values, double frame) {
    frame = std::clamp<double>(frame, 0, std::ssize(values) - 1);
    const auto before = static_cast<std::size_t>(frame);
    const Value next = values[std::min(before + 1, values.size() - 1)];
    return values[before] + (next - values[before]) * (frame - static_cast<double>(before));
}

/// Three running means over `radius` frames either way, so that there is no lag.
template <class Value>
std::vector<Value> steadied(std::vector<Value> values, int radius) {
    const auto held = [&](int frame) { return values[std::clamp<std::ptrdiff_t>(frame, 0, std::ssize(values) - 1)]; };
    std::vector<Value> means(values.size());
    for (int pass = 0; pass < 3; ++pass) {
        Value sum{};
        for (int step = -radius; step <= radius; ++step) sum += held(step);
        for (int frame = 0; frame < std::ssize(values); ++frame) {
            means[frame] = sum * (1.0 / (2 * radius + 1));
            sum += held(frame + radius + 1) - held(frame - radius);
        }
        values.swap(means);
    }
    return values;
}

/// The steadied place, on a short and springy lead from the true one.
inline Vec3 on_a_lead(Vec3 steady, Vec3 held, double lead_m) {
    const Vec3 slack = steady - held;
    return held + slack * (1 / std::sqrt(1 + dot(slack, slack) / (lead_m * lead_m)));
}

}  // namespace sledsong::coaster
