#include "plan/shape/pad.hpp"

#include <algorithm>
#include <limits>

namespace sledsong::plan {
namespace {

/// The sine of the widest angle between his path and a pad. A wider one would all but stop him.
constexpr double widest_glance = 0.68;

Vec2 next_position(const physics::Point& point) {
    return {2 * point.x - point.prev_x, 2 * point.y - point.prev_y + gravity};
}

}  // namespace

Heading pad_heading(const Body& body, double hand, double impact) {
    const Vec2 velocity = body.velocity + Vec2{0, gravity};
    Heading heading = Heading::of(velocity, hand);
    heading.slope -= math::arcsine(std::min(widest_glance, impact / (length(velocity) + 1e-9)));
    return heading;
}

Touchdown touchdown(const physics::Rider& rider, const Body& body, Heading heading, double gap_share) {
    const Vec2 along = heading.along();
    const Vec2 down = quarter_turn(along) * heading.hand;
    const Vec2 velocity = body.velocity + Vec2{0, gravity};
    const Vec2 centre = body.centre + velocity;

    Touchdown result{.speed_along = dot(velocity, along),
                     .speed_into = dot(velocity, down),
                     .tilt = heading.hand * math::wrapped(body.attitude - heading.sled_attitude())};
    double depth_now = -std::numeric_limits<double>::infinity();
    double depth_next = depth_now;
    for (const physics::Point& point : rider.points) {
        const Vec2 next = next_position(point) - centre;
        depth_now = std::max(depth_now, dot(physics::position_of(point) - centre, down));
        if (dot(next, down) <= depth_next) continue;
        depth_next = dot(next, down);
        result.deepest_px = dot(next, along);
    }
    const double tail_px = dot(next_position(rider.points[physics::tail]) - centre, along);
    const double nose_px = dot(next_position(rider.points[physics::nose]) - centre, along);
    result.rear_px = std::min({tail_px, nose_px, result.deepest_px});
    result.front_px = std::max({tail_px, nose_px, result.deepest_px});

    // The sticks move a point a little before it meets the line, so the face keeps clear of where he is now.
    constexpr double least_gap_px = 0.06;
    result.under = {centre + down * (depth_now + std::max(least_gap_px, gap_share * (depth_next - depth_now))),
                    heading};
    return result;
}

}  // namespace sledsong::plan
