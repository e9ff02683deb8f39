#pragma once

#include <span>

#include "coaster/axes.hpp"
#include "coaster/world.hpp"

namespace sledsong::coaster {

/// What a camera can see.
class Sight {
public:
    Sight(const Camera& camera, double aspect);

    /// Whether any of the sphere may be in the picture.
    bool reaches(Vec3 centre, double radius) const;

private:
    Axes eye_;
    double furthest_;
    std::array<Vec3, 4> outwards_;  ///< The normals of its four sides.
};

/// A drag takes the picture with it, by half a turn for the full width or height.
Axes glanced(const Axes& eye, Glance glance);

/// `lens` put at the eye.
Camera placed(Camera lens, const Axes& eye);

/// A camera that just shows all the points, looking along `heading`. A drag turns them.
Camera camera_over(std::span<const Vec3> points, Vec3 heading, double aspect, Glance glance);

}  // namespace sledsong::coaster
