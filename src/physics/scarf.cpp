#include "physics/scarf.hpp"

#include <cmath>

#include "math/trig.hpp"

namespace sledsong::physics {
namespace {

constexpr double link_px = 2;
constexpr double speed_kept = 0.8;

double noise(Vec2 seed) {
    const double value = math::direction(12.9898 * seed.x + 78.233 * seed.y).y * 43758.5453;
    return value - std::trunc(value);
}

/// `1 - exp(-x)` for the small x of any speed that a rider reaches, by a Padé approximant that every build agrees on.
double saturation(double x) { return x / (1 + x / 2 + x * x / 12); }

Vec2 flutter(Vec2 velocity, Vec2 position) {
    const double gust = std::sqrt(length(velocity));
    return math::direction(math::full_turn * noise(position)) * (noise(velocity) * 2 * gust * saturation(gust / 40));
}

}  // namespace

Scarf::Scarf(Vec2 start_position, Vec2 start_velocity) {
    for (std::size_t i = 0; i < knot_count; ++i) {
        knots_[i] = start_position + start_pose[shoulder] - Vec2{link_px * static_cast<double>(i + 1), 0};
        previous_[i] = knots_[i] - start_velocity;
    }
}

void Scarf::follow(const Rider& rider) {
    Vec2 anchor = position_of(rider.points[shoulder]);
    for (std::size_t i = 0; i < knot_count; ++i) {
        const Vec2 velocity = (knots_[i] - previous_[i]) * speed_kept + Vec2{0, gravity_px_per_frame2};
        previous_[i] = knots_[i];
        const Vec2 link = knots_[i] + velocity + flutter(velocity, knots_[i]) - anchor;
        const double link_length = length(link);
        knots_[i] = link_length > 0 ? anchor + link * (link_px / link_length) : anchor;
        anchor = knots_[i];
    }
}

}  // namespace sledsong::physics
