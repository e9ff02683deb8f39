#pragma once

#include <vector>

#include "coaster/shapes.hpp"

namespace sledsong::coaster {

/// A long track as a coloured line, for an overview from so far away that its planks would vanish.
struct Outline {
    std::vector<Vec3> points;
    std::vector<Colour> colours;  ///< One for each point.

    /// As thick in the picture, however far off the camera is.
    void add_to(Mesh& mesh, const Camera& camera) const;
};

}  // namespace sledsong::coaster
