#include "plan/body.hpp"

#include <algorithm>

#include "math/trig.hpp"

namespace sledsong::plan {

Body body_of(const physics::Rider& rider) {
    Body body{physics::centre_of(rider), physics::velocity_of(rider), math::angle_of(physics::sled_axis_of(rider))};
    double momentum = 0;
    double inertia = 0;
    for (const physics::Point& point : rider.points) {
        const Vec2 arm = physics::position_of(point) - body.centre;
        momentum += cross(arm, Vec2{point.x - point.prev_x, point.y - point.prev_y} - body.velocity);
        inertia += dot(arm, arm);
    }
    body.spin = momentum / inertia;
    return body;
}

// The solver's sticks bleed off spin: 1 / spin² grows by 2 a frame.
Body flown(const Body& body, double frames) {
    const double slowing = std::sqrt(std::max(0.25, 1 + 2 * frames * body.spin * body.spin));
    return {.centre = body.centre + body.velocity * frames + Vec2{0, gravity * frames * (frames + 1) / 2},
            .velocity = body.velocity + Vec2{0, gravity * frames},
            .attitude = body.attitude + 2 * frames * body.spin / (1 + slowing),
            .spin = body.spin / slowing};
}

}  // namespace sledsong::plan
