#include "math/trig.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace sledsong::math {
namespace {

template <std::size_t Count>
double polynomial(double x, const std::array<double, Count>& highest_first) {
    double sum = 0;
    for (const double coefficient : highest_first) sum = sum * x + coefficient;
    return sum;
}

std::int64_t nearest_whole(double x) { return static_cast<std::int64_t>(x < 0 ? x - 0.5 : x + 0.5); }

// Taylor series in the square of the argument, good to 1e-11 on the ranges used below.
constexpr std::array sine_series{-1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1.0};
constexpr std::array cosine_series{1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320, -1.0 / 720, 1.0 / 24, -0.5, 1.0};
constexpr std::array arctangent_series{1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11, 1.0 / 9, -1.0 / 7, 0.2, -1.0 / 3, 1.0};

/// For a slope from 0 to 1.
double arctangent(double slope) {
    constexpr double tan_15_degrees = 2 - std::numbers::sqrt3;
    const bool steep = slope > tan_15_degrees;
    // Turning back by 30 degrees leaves at most 15, where the series is short.
    const double rest = steep ? (slope * std::numbers::sqrt3 - 1) / (slope + std::numbers::sqrt3) : slope;
    return (steep ? pi / 6 : 0) + rest * polynomial(rest * rest, arctangent_series);
}

}  // namespace

Vec2 direction(double angle) {
    const std::int64_t quarters = nearest_whole(angle * (2 / pi));
    const double rest = angle - static_cast<double>(quarters) * (pi / 2);
    const double cosine = polynomial(rest * rest, cosine_series);
    const double sine = rest * polynomial(rest * rest, sine_series);
    switch (quarters & 3) {
    case 0: return {cosine, sine};
    case 1: return {-sine, cosine};
    case 2: return {-cosine, -sine};
    default: return {sine, -cosine};
    }
}

double angle_of(Vec2 vector) {
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0) return 0;
    const double acute = down <= across ? arctangent(down / across) : pi / 2 - arctangent(across / down);
    const double angle = vector.x < 0 ? pi - acute : acute;
    return vector.y < 0 ? -angle : angle;
}

double arcsine(double sine) {
    const double held = std::clamp(sine, -1.0, 1.0);
    return angle_of({std::sqrt(1 - held * held), held});
}

double wrapped(double angle) { return angle - full_turn * static_cast<double>(nearest_whole(angle * (1 / full_turn))); }

}  // namespace sledsong::math
