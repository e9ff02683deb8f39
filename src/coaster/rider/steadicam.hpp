#pragma once

#include <vector>

#include "coaster/axes.hpp"
#include "coaster/worlds.hpp"
#include "scene/world.hpp"

namespace sledsong::coaster {

/// Where the camera is on the first rider's ride. It knows the whole ride in advance, so it is smooth without lag.
class Steadicam {
public:
    /// The world must outlive it.
    Steadicam(const scene::World& world, scene::Viewpoint view);

    /// `frame` is within the ride.
    Axes eye_at(double frame) const;

private:
    Vec2 subject_at(double frame) const;
    Vec2 anchor_at(double frame) const;
    Vec3 boom_at(double frame, double reach) const;
    void keep_him_in_sight();

    const scene::World* world_;
    scene::Viewpoint view_;
    // One for each frame:
    std::vector<Vec2> path_;
    std::vector<double> tilts_;    ///< Anticlockwise about z. A loop adds a whole turn.
    std::vector<double> swings_;   ///< From 0 when he rides rightwards to 1 when he rides leftwards.
    std::vector<double> reaches_;  ///< From 1 with the chase camera behind him to 0 with it right beside him.
};

}  // namespace sledsong::coaster
