#pragma once

#include <span>

#include "coaster/axes.hpp"
#include "coaster/world.hpp"
#include "math/colour.hpp"

/// Each of these adds to a mesh. Points are in the world, whatever the mesh's origin.
namespace sledsong::coaster {

/// Empties the mesh, and keeps its memory.
void start_mesh(Mesh& mesh, Vec3 origin);

/// Sets the radius, once everything is added.
void finish_mesh(Mesh& mesh);

/// `least` of the colour facing away from the light, and all of it facing the light.
Colour lit(Colour colour, Vec3 normal, double least = 0.5);

void add_triangle(Mesh& mesh, const std::array<Vec3, 3>& corners, Colour colour);
void add_quad(Mesh& mesh, const std::array<Vec3, 4>& corners, Colour colour);

/// `half` is its half-size across, up and along.
void add_box(Mesh& mesh, const Axes& axes, Vec3 half, Colour colour, double least_light = 0.5);

/// An open tube about the axes' forward. Tubes that share their axes join without a gap.
void add_tube(Mesh& mesh, const Axes& from, const Axes& to, double from_radius, double to_radius, int sides,
              Colour colour, double least_light = 0.5);

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, double radius, Colour colour);

/// A faceted ball with these radii across, up and along.
void add_ball(Mesh& mesh, const Axes& axes, Vec3 radii, int sides, Colour colour);

/// A hoop about the axes' forward.
void add_hoop(Mesh& mesh, const Axes& axes, double radius, double thickness, Colour colour, double least_light);

/// A flat ring about the axes' forward, which fades from `radius` to nothing at `faded_radius`.
void add_halo(Mesh& mesh, const Axes& axes, double radius, double faded_radius, Colour colour);

/// A flat strip between two places, which fades from its middle to nothing at `half_width` on either side.
void add_streak(Mesh& mesh, const Axes& from, const Axes& to, double half_width, Colour colour);

/// A parallel of the sky, by its angle above the horizon.
struct SkyBand {
    double degrees = 0;
    Colour colour;
};

/// Part of a sphere about the mesh's origin, shaded from each band to the next.
void add_dome(Mesh& mesh, double radius, std::span<const SkyBand> bands);

}  // namespace sledsong::coaster
