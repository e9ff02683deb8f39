#pragma once

#include <span>

#include "coaster/axes.hpp"
#include "coaster/mesh.hpp"
#include "math/random.hpp"

namespace sledsong::coaster {

/// A place along a ribbon.
struct Knot {
    Vec3 at;
    double half_width = 0;
    Colour colour;
};

/// Adds flat, translucent things that face the eye. With `crisp` at 0 they fade to their edges, and at 1 they do not.
class Glows {
public:
    Glows(Mesh& mesh, const Axes& eye) : mesh_(&mesh), eye_(eye) {}

    /// It is left out if it is behind the eye.
    void disc(Vec3 centre, double radius, Colour colour, double crisp = 0);

    /// The part of a disc between two heights, from -1 at its foot to 1 at its top. Its up is the world's.
    void slice(Vec3 centre, double radius, Vec2 heights, const std::array<Colour, 2>& colours);

    void ribbon(std::span<const Knot> knots, double crisp = 0);
    void streak(const Knot& from, const Knot& to, double crisp = 0) { ribbon(std::array{from, to}, crisp); }

    /// About the axes' forward.
    void ring(const Axes& axes, double radius, double half_width, Colour colour, double crisp = 0);

    /// From 0 at the eye to 1 at this distance, for what would otherwise fill the picture.
    double clear_of_eye(Vec3 point, double distance) const;
    double distance_to(Vec3 point) const { return length(point - eye_.origin); }
    const Axes& eye() const { return eye_; }

private:
    /// Two more corners of a strip, which are joined to the last two if it `goes_on`.
    void add_rung(Vec3 middle, Vec3 reach, double height, Colour colour, double crisp, bool goes_on);

    Mesh* mesh_;
    Axes eye_;
};

/// A unit vector; all are equally likely.
Vec3 any_direction(math::Random& random);

}  // namespace sledsong::coaster
