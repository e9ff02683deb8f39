#pragma once

#include <algorithm>

#include "math/colour.hpp"
#include "math/vec2.hpp"

namespace sledsong::scene {

using sledsong::mix;

constexpr double mix(double from, double to, double share) { return from + (to - from) * share; }
constexpr Vec2 mix(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

/// 0 at `from` and 1 at `to`, and held there beyond them.
constexpr double ramp(double from, double to, double value) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// A ramp that starts and stops gently.
constexpr double ease(double from, double to, double value) {
    const double share = ramp(from, to, value);
    return share * share * (3 - 2 * share);
}

/// A ramp that starts at speed and stops gently.
constexpr double ease_out(double from, double to, double value) {
    const double left = 1 - ramp(from, to, value);
    return 1 - left * left * left;
}

inline Vec2 unit(Vec2 vector, Vec2 otherwise = {1, 0}) {
    const double size = length(vector);
    return size > 1e-9 ? vector * (1 / size) : otherwise;
}

}  // namespace sledsong::scene
