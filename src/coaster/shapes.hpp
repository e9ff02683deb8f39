#pragma once

#include <span>

#include "coaster/axes.hpp"
#include "coaster/mesh.hpp"

/// Each of these adds something solid to a mesh. Points are in the world, whatever the mesh's origin.
namespace sledsong::coaster {

struct Surface {
    Colour colour;
    Material material = Material::paint;
    double lit_seconds = 0;
    double snow = 0;  ///< These two are from 0 to 1.
    double shade = 0;
};

/// Gives its index.
std::uint32_t add_vertex(Mesh& mesh, Vec3 point, Vec3 normal, const Surface& surface);

/// A copy of another mesh's, in a new place.
void add_moved(Mesh& mesh, const Vertex& vertex, Vec3 point, Vec3 normal);

/// It faces the way that its vertices do.
void join_triangle(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c);
void join_quad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

/// Joins the last `rows` rows of `columns` vertices, each to the next, and if `closed` each row's ends too.
void join_rows(Mesh& mesh, std::uint32_t rows, std::uint32_t columns, bool closed = true);

/// Flat and convex. It is seen from the side that `outwards` points to.
void add_face(Mesh& mesh, std::span<const Vec3> corners, Vec3 outwards, const Surface& surface);

/// `half` is its half-size across, up and along.
void add_box(Mesh& mesh, const Axes& axes, Vec3 half, const Surface& surface);

/// An open tube about the axes' forward. Tubes that share their axes join without a gap.
void add_tube(Mesh& mesh, const Axes& from, const Axes& to, double radius, int sides, const Surface& surface);

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, double radius, const Surface& surface, int sides = 6);

/// With these radii across, up and along.
void add_ball(Mesh& mesh, const Axes& axes, Vec3 radii, int sides, const Surface& surface);

/// Two pyramids, foot to foot, along the axes' up.
void add_gem(Mesh& mesh, const Axes& axes, double radius, double half_height, const Surface& surface);

/// About the axes' forward.
void add_hoop(Mesh& mesh, const Axes& axes, double radius, double thickness, const Surface& surface);

/// The unit vector so far round the axes' forward from their up.
Vec3 spoke_of(const Axes& axes, double turns);

}  // namespace sledsong::coaster
