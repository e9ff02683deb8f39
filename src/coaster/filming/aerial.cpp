#include "coaster/filming/aerial.hpp"

#include "coaster/cameras.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {

Camera aerial_camera(const Journey& journey, int first_frame, const Framing& framing) {
    const std::span<const Vec3> path = std::span(journey.paths.front()).subspan(first_frame);
    const Axes along = axes_along({}, at_height(from_above(path.back() - path.front())), upwards);
    return camera_over(path, (framing.aspect >= 1 ? -along.right() : -along.forward) - upwards * 0.42, framing);
}

Camera risen(const Camera& camera, const Country& country, double frame, double share, double aspect) {
    // More would be too small to see.
    constexpr int most_frames = 100 * frames_per_second;
    const Journey& journey = country.journey;
    const int first_frame = std::max(0, journey.last_frame() - most_frames);
    const Camera far = aerial_camera(journey, first_frame, {aspect});
    const Vec3 subject = value_at(journey.middles, frame);
    const double near_m = length(subject - camera.position);
    const double far_m = dot(between(subject, journey.middles[first_frame], 0.5) - far.position, far.forward);
    // It leaves him slowly, and what it looks at goes from him to the middle as it gets further.
    const double gone = share * share * share;
    const double distance_m = scene::mix(near_m, far_m, gone);
    const Vec3 aim = between(camera.position + camera.forward * near_m, far.position + far.forward * far_m, gone);
    const double turned = scene::ease(0, 0.8, share);
    const double from_angle = math::angle_of(from_above(camera.forward));
    const double angle = from_angle + turned * math::wrapped(math::angle_of(from_above(far.forward)) - from_angle);
    const double rise =
        scene::mix(math::arcsine(camera.forward.y), math::arcsine(far.forward.y), scene::ease(0, 0.5, share));
    const Vec2 level = math::direction(rise);
    Vec3 eye = aim - at_height(math::direction(angle) * level.x, level.y) * distance_m;
    const double ground_y = country.landscape.survey(box_round(eye, eye)).ground_at(from_above(eye)).at.y;
    eye.y = std::max(eye.y, ground_y + std::min(0.25 * (distance_m - near_m), 60.0));
    // It ends looking a little higher, so that there is sky for the title and the fireworks.
    const Vec3 way = normalised(aim - eye) + upwards * (0.17 * share);
    return placed({.field_of_view = scene::mix(camera.field_of_view, 1.1 * far.field_of_view, share),
                   .nearest = scene::mix(camera.nearest, far.nearest, gone),
                   .furthest = camera.furthest + 3.5 * (distance_m - near_m)},
                  axes_along(eye, way, between(camera.up, upwards, turned)));
}

}  // namespace sledsong::coaster
