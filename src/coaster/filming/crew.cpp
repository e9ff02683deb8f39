#include "coaster/filming/crew.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

std::vector<double> sun_angles_for(const Vehicle& vehicle) {
    constexpr double most_drift = math::radians(0.12);
    const Journey& journey = vehicle.journey();
    std::vector<Vec2> facings;
    for (int frame = 0; frame <= journey.last_frame(); ++frame)
        facings.push_back(from_above(vehicle.chase_at(frame).eye.forward));
    facings = steadied(facings, 45);
    const std::optional<Choreography>& planned = journey.playing.choreography;
    const int fixed = std::min(planned ? planned->music.climax_frame.value_or(0) + 60 : 0, journey.last_frame());
    // A little to one side, so that he does not hide it.
    const auto wanted_at = [&](int frame) { return math::angle_of(facings[frame]) + 0.27; };
    std::vector<double> angles(facings.size(), wanted_at(fixed));
    for (const int step : {-1, 1}) {
        for (int frame = fixed + step; frame >= 0 && frame <= journey.last_frame(); frame += step) {
            const double last = angles[frame - step];
            angles[frame] = last + std::clamp(0.01 * math::wrapped(wanted_at(frame) - last), -most_drift, most_drift);
        }
    }
    return angles;
}

}  // namespace

Crew::Crew(const Vehicle& vehicle, const Caves& caves)
    : vehicle_(&vehicle),
      cuts_(cuts_of(vehicle.journey(), caves)),
      trackside_(vehicle, caves, cuts_, false),
      sun_angles_(sun_angles_for(vehicle)) {
    if (vehicle.journey().is_coaster) abreast_.emplace(vehicle, caves, cuts_, true);
}

scene::Viewpoint Crew::viewpoint_at(double frame, scene::Viewpoint asked) const {
    if (asked == scene::Viewpoint::first_person && revealed_at(frame) > 0) return scene::Viewpoint::chase;
    if (asked != scene::Viewpoint::director) return asked;
    return (std::ranges::upper_bound(cuts_, static_cast<int>(frame), {}, &Cut::frame) - 1)->viewpoint;
}

double Crew::revealed_at(double frame) const {
    const Journey& journey = vehicle_->journey();
    if (!journey.reveal_frame) return 0;
    const double frames = std::clamp(0.85 * (journey.last_frame() - *journey.reveal_frame), 1.0, 150.0);
    return scene::ease(0, frames, frame - *journey.reveal_frame);
}

/// It goes up and round ahead of him, to look back along the way that he came.
Shot Crew::risen(const Shot& shot, double frame) const {
    const double share = revealed_at(frame);
    if (share == 0) return shot;
    const Journey& journey = vehicle_->journey();
    const Vec3 subject = value_at(journey.middles, frame);
    const Vec3 back = value_at(journey.middles, *journey.reveal_frame - 5 * frames_per_second) - journey.middles.back();
    const Vec3 boom = shot.eye.origin - subject;
    const double from_angle = math::angle_of(from_above(boom));
    const Vec3 last_boom = vehicle_->chase_at(journey.last_frame()).eye.origin - journey.middles.back();
    const double turn = math::wrapped(math::angle_of(from_above(-back)) - math::angle_of(from_above(last_boom)));
    const double out_m = scene::mix(length(from_above(boom)), 58, share * share);
    const double up_m = scene::mix(boom.y, 17 + 0.05 * std::max(back.y, 0.0), share * share);
    const Vec3 eye = subject + at_height(math::direction(from_angle + 0.95 * share * turn) * out_m, up_m);
    const Vec3 aim = normalised(subject + upwards * (0.62 * up_m * share) - eye);
    return {axes_along(eye, between(shot.eye.forward, aim, scene::ease(0, 0.2, share)), between(shot.eye.up, upwards, share)),
            scene::mix(shot.field_of_view, math::radians(56), share)};
}

Shot Crew::shot_at(double frame, scene::Viewpoint viewpoint) const {
    if (viewpoint == scene::Viewpoint::first_person) return vehicle_->first_person_at(frame);
    if (viewpoint == scene::Viewpoint::chase || revealed_at(frame) > 0) return risen(vehicle_->chase_at(frame), frame);
    return (viewpoint == scene::Viewpoint::side && abreast_ ? *abreast_ : trackside_).shot_at(frame);
}

std::vector<Clearing> Crew::sight_lines() const {
    using scene::Viewpoint;
    const Journey& journey = vehicle_->journey();
    std::vector<Clearing> lines;
    for (int frame = 0; frame <= journey.last_frame(); frame += 4) {
        for (const Viewpoint viewpoint : {Viewpoint::chase, Viewpoint::trackside, Viewpoint::side}) {
            if (viewpoint != Viewpoint::side || abreast_)
                lines.push_back({shot_at(frame, viewpoint).eye.origin, journey.middles[frame]});
        }
    }
    return lines;
}

}  // namespace sledsong::coaster
