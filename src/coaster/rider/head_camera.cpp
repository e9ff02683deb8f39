#include "coaster/cameras.hpp"
#include "coaster/rider/plane.hpp"
#include "coaster/rider/steadicam.hpp"
#include "scene/easing.hpp"
#include "scene/series.hpp"

namespace sledsong::coaster {
namespace {

constexpr Vec3 towards_viewer{0, 0, 1};
constexpr double head_field_of_view = math::radians(76);
constexpr double usual_dip = math::radians(12);

}  // namespace

HeadCamera::HeadCamera(const scene::World& world, const Bend& bend, const std::vector<Bearing>& bearings)
    : world_(&world), bend_(&bend) {
    const ride::Ride& ride = world.rides.front();
    scene::Series looping;
    double tilt = 0;
    for (int frame = 0; frame <= world.last_frame(); ++frame) {
        // Thrown off, he tumbles, and the camera comes level.
        const ride::Frame& now = ride.frames[frame];
        tilt += now.off_sled ? 0.1 * math::wrapped(-tilt) : math::wrapped(-now.sled_angle - tilt);
        tilts_.push_back(tilt);
        swings_.push_back((1 - bearings[frame].sense) / 2);
        looping.push_back(bearings[frame].looping ? 1 : 0);
    }
    swings_ = steadied(swings_, 9);
    tilts_ = steadied(tilts_, 4);
    looping = scene::draped(looping, 7);
    // But for a loop, it leans less than he does, which keeps the horizon in the picture.
    for (std::size_t frame = 0; frame < tilts_.size(); ++frame)
        tilts_[frame] -= 0.42 * (1 - looping[frame]) * math::direction(tilts_[frame]).y;

    dips_.assign(tilts_.size(), usual_dip);
    for (const scene::Hit& hit : world.hits.all()) {
        if (hit.rider == 0 && is_hit(hit.kind)) dips_[hit.frame] = std::max(usual_dip, dip_to_see(hit));
    }
    dips_ = scene::draped(dips_, 5);
}

Axes HeadCamera::level_eye_at(double frame) const {
    const double tilt = value_at(tilts_, frame);
    const Vec2 swing = math::direction(math::pi * value_at(swings_, frame));
    const Vec3 up = turned_about(upwards, towards_viewer, tilt);
    const Vec3 forward = turned_about({swing.x, 0, -swing.y}, towards_viewer, tilt);
    // It keeps its place by his sled, which would otherwise shake in the picture, just behind his hat.
    const scene::Figure figure = world_->figure_at(0, frame);
    const Vec2 head = figure.head;
    const Vec2 seat = scene::mix(figure.posture.points[physics::tail], figure.posture.points[physics::nose], 0.5);
    const Vec3 wanted = on_a_lead(in_space(seat) + up * 20 - Vec3{forward.x, forward.y, 0} * 11, in_space(head),
                                  figure.posture.crashed ? 4 : 30);
    return {in_space(world_->strokes.pushed_clear(on_track(wanted), 2.5, head), wanted.z), forward, up};
}

/// The least that brings some of the pad well into the picture.
double HeadCamera::dip_to_see(const scene::Hit& hit) const {
    const Axes eye = level_eye_at(hit.frame);
    double least = math::pi / 2;
    for (const scene::Curve& curve : hit.pad.between(0, scene::Pad::dash_px)) {
        for (const double share : {0.2, 0.8}) {
            const Vec3 offset = in_space(scene::mix(curve.from.at, curve.to.at, share)) - eye.origin;
            const double below = math::angle_of({dot(offset, eye.forward), -dot(offset, eye.up)});
            least = std::min(least, below < -1 ? math::pi / 2 : below - 0.36 * head_field_of_view);
        }
    }
    return least;
}

Shot HeadCamera::shot_at(double frame) const {
    const Axes flat = glanced(level_eye_at(frame), {0, -value_at(dips_, frame) / math::pi});
    const Axes axes = bend_->axes_at(bend_->pass_at(0, frame), on_track(flat.origin));
    const auto carried = [&](Vec3 vector) { return axes.along({vector.z, vector.y, vector.x}); };
    return {{axes.at(flat.origin.z * metres_per_px, 0, 0), carried(flat.forward), carried(flat.up)},
            head_field_of_view};
}

}  // namespace sledsong::coaster
