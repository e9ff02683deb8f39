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
    const auto wanted_at = [&](int frame) { return math::angle_of(facings[frame]) + 0.38; };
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
    if (asked == scene::Viewpoint::director)
        asked = (std::ranges::upper_bound(cuts_, static_cast<int>(frame), {}, &Cut::frame) - 1)->viewpoint;
    return asked == scene::Viewpoint::first_person && revealed_at(frame) > 0 ? scene::Viewpoint::chase : asked;
}

double Crew::revealed_at(double frame) const {
    const Journey& journey = vehicle_->journey();
    if (!journey.reveal_frame) return 0;
    const double frames = std::clamp(0.85 * (journey.last_frame() - *journey.reveal_frame), 1.0, 150.0);
    return scene::ease(0, frames, frame - *journey.reveal_frame);
}

Shot Crew::shot_at(double frame, scene::Viewpoint viewpoint) const {
    if (viewpoint == scene::Viewpoint::first_person) return vehicle_->first_person_at(frame);
    if (viewpoint == scene::Viewpoint::chase || revealed_at(frame) > 0) return vehicle_->chase_at(frame);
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
