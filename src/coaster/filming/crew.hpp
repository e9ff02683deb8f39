#pragma once

#include "coaster/filming/trackside.hpp"

namespace sledsong::coaster {

/// All the cameras on a ride. They stand in the same places whatever the view and the picture's shape, so that there
/// is one country, which keeps clear of them all.
class Crew {
public:
    /// The vehicle must outlive it.
    Crew(const Vehicle& vehicle, const Caves& caves);

    /// The director's choice, if that is asked for.
    scene::Viewpoint viewpoint_at(double frame, scene::Viewpoint asked) const;
    Shot shot_at(double frame, scene::Viewpoint viewpoint) const;

    /// From 0 to 1, as the camera rises at the end.
    double revealed_at(double frame) const;

    /// From each camera to him, all through the ride.
    std::vector<Clearing> sight_lines() const;

    /// The angle on the map. The sun drifts too slowly to be seen to, and is ahead of him at the climax.
    double sun_angle_at(double frame) const { return value_at(sun_angles_, frame); }

private:
    const Vehicle* vehicle_;
    std::vector<Cut> cuts_;
    Trackside trackside_;
    std::optional<Trackside> abreast_;
    std::vector<double> sun_angles_;
};

}  // namespace sledsong::coaster
