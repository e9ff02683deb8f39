#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "sledsong/line.hpp"

/// Standard libraries disagree in the last bit of these functions, so whatever shapes a track uses ours, which need
/// only arithmetic and square roots. Angles are in radians, clockwise on screen from rightwards.
namespace sledsong::math {

inline constexpr double pi = std::numbers::pi;
inline constexpr double full_turn = 2 * pi;

constexpr double radians(double degrees) { return degrees * (pi / 180); }

inline std::int64_t nearest_whole(double x) { return static_cast<std::int64_t>(x + std::copysign(0.5, x)); }

// The Taylor series below are good to 1e-11 on their ranges. Their terms are paired so that few wait on each other.

/// The unit vector at an angle: its cosine and sine.
inline Vec2 direction(double angle) {
    const std::int64_t quarters = nearest_whole(angle * (2 / pi));
    const double x = angle - static_cast<double>(quarters) * (pi / 2);
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double cosine = (1 - x2 * 0.5) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) +
                          x8 * (1.0 / 40320 - x2 * (1.0 / 3628800) + x4 * (1.0 / 479001600));
    const double sine =
        x * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) + x8 * (1.0 / 362880 - x2 * (1.0 / 39916800)));
    switch (quarters & 3) {
    case 0: return {cosine, sine};
    case 1: return {-sine, cosine};
    case 2: return {-cosine, -sine};
    default: return {sine, -cosine};
    }
}

/// For 0 <= rise <= run.
inline double shallow_angle(double rise, double run) {
    constexpr double tan_15_degrees = 2 - std::numbers::sqrt3;
    // Turning back by 30 degrees leaves at most 15, where the series is short.
    const double turned = rise > tan_15_degrees * run ? 1 : 0;
    const double tangent = turned * std::numbers::inv_sqrt3;
    const double x = (rise - tangent * run) / (run + tangent * rise);
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double low = (1 - x2 * (1.0 / 3)) + x4 * (1.0 / 5 - x2 * (1.0 / 7));
    const double high = (1.0 / 9 - x2 * (1.0 / 11)) + x4 * (1.0 / 13 - x2 * (1.0 / 15) + x4 * (1.0 / 17));
    return turned * (pi / 6) + x * (low + x8 * high);
}

/// From -pi to pi; 0 for a vector of no length.
inline double angle_of(Vec2 vector) {
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0) return 0;
    const double shallow = shallow_angle(std::min(across, down), std::max(across, down));
    const double acute = down <= across ? shallow : pi / 2 - shallow;
    return std::copysign(vector.x < 0 ? pi - acute : acute, vector.y + 0.0);
}

/// The argument is held to -1..1.
inline double arcsine(double sine) {
    const double held = std::clamp(sine, -1.0, 1.0);
    return angle_of({std::sqrt(1 - held * held), held});
}

/// The same direction, from -pi to pi.
inline double wrapped(double angle) {
    return angle - full_turn * static_cast<double>(nearest_whole(angle * (1 / full_turn)));
}

}  // namespace sledsong::math
