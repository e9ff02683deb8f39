#include "physics/rider.hpp"

#include <cmath>

namespace sledsong::physics {
namespace {

constexpr double endurance = 0.057;

std::array<StickLength, sticks.size()> measure_sticks() noexcept {
    std::array<StickLength, sticks.size()> lengths{};
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        const double span = length(start_pose[sticks[i].b] - start_pose[sticks[i].a]);
        const double limit = endurance * span * 0.5;
        lengths[i] = {sticks[i].kind == StickKind::strut ? span * 0.5 : span, limit, 1 / limit};
    }
    return lengths;
}

}  // namespace

const std::array<StickLength, sticks.size()> stick_lengths = measure_sticks();

Rider rider_at(Vec2 position, Vec2 velocity) {
    Rider rider{.points = {}, .stress = 0, .seated = true, .sled_whole = true};
    for (std::size_t i = 0; i < point_count; ++i) {
        const Vec2 at = start_pose[i] + position;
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
