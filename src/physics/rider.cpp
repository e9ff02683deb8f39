#include "physics/rider.hpp"

#include <cmath>
#include <numbers>

namespace sledsong::physics {
namespace {

std::array<StickLength, sticks.size()> measure_sticks() noexcept {
    std::array<StickLength, sticks.size()> lengths{};
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        const double span = length(start_pose[sticks[i].b] - start_pose[sticks[i].a]);
        const double limit = binding_endurance * span * 0.5;
        lengths[i] = {sticks[i].kind == StickKind::strut ? span * 0.5 : span, limit, 1 / limit};
    }
    return lengths;
}

/// About the sled's tail.
Vec2 tilted(Vec2 point, double angle_degrees) {
    // Standard libraries differ in their last bit, which the wider type rounds away.
    const long double angle = angle_degrees / 180 * std::numbers::pi;
    const Vec2 turn{static_cast<double>(std::cos(angle)), static_cast<double>(std::sin(angle))};
    return turned(point - start_pose[tail], turn) + start_pose[tail];
}

}  // namespace

const std::array<StickLength, sticks.size()> stick_lengths = measure_sticks();

Rider rider_at(Vec2 position, Vec2 velocity, double angle_degrees) {
    Rider rider{.points = {}, .stress = 0, .seated = true, .sled_whole = true};
    for (std::size_t i = 0; i < point_count; ++i) {
        const Vec2 at = (angle_degrees == 0 ? start_pose[i] : tilted(start_pose[i], angle_degrees)) + position;
        rider.points[i] = {at.x, at.y, at.x - velocity.x, at.y - velocity.y, velocity.x, velocity.y};
    }
    return rider;
}

Vec2 centre_of(const Rider& rider) {
    Vec2 sum;
    for (const Point& point : rider.points) sum += position_of(point);
    return sum * (1.0 / point_count);
}

Vec2 velocity_of(const Rider& rider) {
    Vec2 sum;
    for (const Point& point : rider.points) sum += {point.x - point.prev_x, point.y - point.prev_y};
    return sum * (1.0 / point_count);
}

}  // namespace sledsong::physics
