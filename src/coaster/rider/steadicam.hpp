#pragma once

#include "coaster/rider/bend.hpp"
#include "coaster/vehicle.hpp"

/// The two cameras that go with the sled. They know the whole ride in advance, so they are smooth without lag. What
/// they are made from must outlive them.
namespace sledsong::coaster {

/// It turns with his sled, so that the horizon goes round in a flip, and dips to see each pad as he strikes it.
class HeadCamera {
public:
    HeadCamera(const scene::World& world, const Bend& bend, const std::vector<Bearing>& bearings);

    Shot shot_at(double frame) const;

private:
    /// In the flat, without the dip.
    Axes level_eye_at(double frame) const;
    double dip_to_see(const scene::Hit& hit) const;

    const scene::World* world_;
    const Bend* bend_;
    // One for each frame:
    std::vector<double> tilts_;   ///< Anticlockwise about z. A flip adds a whole turn.
    std::vector<double> swings_;  ///< From 0 when he rides rightwards to 1 when he rides leftwards.
    std::vector<double> dips_;
};

/// Behind him and to one side. It stays level, and swings out wide for a loop, a turn, or planks that would hide him.
class ChaseCamera {
public:
    ChaseCamera(const Journey& journey, const Obstacles& obstacles, const std::vector<Bearing>& bearings);

    Shot shot_at(double frame) const { return shot_at(frame, value_at(widths_, frame)); }

private:
    Shot shot_at(double frame, double width) const;

    const Journey* journey_;
    // One for each frame:
    std::vector<Vec3> near_course_;
    std::vector<Vec3> far_course_;
    std::vector<Vec2> sides_;
    std::vector<double> senses_;
    std::vector<double> loops_;   ///< From 0 to 1, as it stands back.
    std::vector<double> hastes_;  ///< From 0 to 1, with the notes in a second.
    std::vector<double> widths_;  ///< From 0 behind him to 1 beside him.
};

}  // namespace sledsong::coaster
