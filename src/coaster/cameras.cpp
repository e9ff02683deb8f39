#include "coaster/cameras.hpp"

#include <algorithm>

namespace sledsong::coaster {
namespace {

/// Half the picture's width and height, at a depth of 1.
Vec2 spread_of(double field_of_view, double aspect) {
    const Vec2 edge = math::direction(field_of_view / 2);
    const double shorter = edge.y / edge.x;
    return aspect >= 1 ? Vec2{shorter * aspect, shorter} : Vec2{shorter, shorter / aspect};
}

}  // namespace

Sight::Sight(const Camera& camera, double aspect)
    : eye_{camera.position, camera.forward, camera.up}, furthest_(camera.furthest) {
    const Vec2 spread = spread_of(camera.field_of_view, aspect);
    outwards_ = {normalised(eye_.right() - eye_.forward * spread.x),
                 normalised(-eye_.right() - eye_.forward * spread.x), normalised(eye_.up - eye_.forward * spread.y),
                 normalised(-eye_.up - eye_.forward * spread.y)};
}

bool Sight::reaches(Vec3 centre, double radius) const {
    const Vec3 offset = centre - eye_.origin;
    const double depth = dot(offset, eye_.forward);
    return depth > -radius && depth < furthest_ + radius &&
           std::ranges::all_of(outwards_, [&](Vec3 outward) { return dot(offset, outward) < radius; });
}

Axes glanced(const Axes& eye, Glance glance) {
    const Axes turned{eye.origin, turned_about(eye.forward, eye.up, glance.across * math::pi), eye.up};
    const double pitch = glance.down * math::pi;
    return {eye.origin, turned_about(turned.forward, turned.right(), pitch),
            turned_about(turned.up, turned.right(), pitch)};
}

Camera placed(Camera lens, const Axes& eye) {
    lens.position = eye.origin;
    lens.forward = eye.forward;
    lens.up = eye.up;
    return lens;
}

Camera camera_over(std::span<const Vec3> points, Vec3 heading, double aspect, Glance glance) {
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    const Vec3 middle = between(low, high, 0.5);
    const double radius = length(high - middle) + 10;

    constexpr Vec3 upwards{0, 1, 0};
    Axes eye = axes_along(middle, turned_about(heading, upwards, -glance.across * math::pi), upwards);
    eye = glanced(eye, {0, -glance.down});

    constexpr double field_of_view = math::radians(45);
    const Vec2 spread = spread_of(field_of_view * 0.88, aspect);
    double distance = 60;
    for (const Vec3 point : points) {
        const Vec3 offset = point - middle;
        const double needed = std::max(
            {std::abs(dot(offset, eye.right())) / spread.x, std::abs(dot(offset, eye.up)) / spread.y, radius / 4});
        distance = std::max(distance, needed - dot(offset, eye.forward));
    }
    const double furthest = distance + 4 * radius + 200;
    return placed({.field_of_view = field_of_view,
                   .nearest = std::min(radius / 50, 20.0),
                   .furthest = furthest,
                   .fog_from = furthest * 0.9},
                  eye.moved(0, 0, -distance));
}

}  // namespace sledsong::coaster
