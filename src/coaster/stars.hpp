#pragma once

#include "coaster/shapes.hpp"
#include "math/random.hpp"

namespace sledsong::coaster {

/// A unit vector; all are equally likely.
Vec3 any_direction(math::Random& random);

Colour any_star_colour(math::Random& random);

/// Two interlocked tetrahedra, turned at random, whose tips are at the corners of a cube of half-size `size`.
void add_star(Mesh& mesh, Vec3 centre, double size, Colour colour, math::Random& random);

/// Skies for `World::far_stars`, about the colour into which fog fades. Their horizons show him bank and turn over.
Mesh night_sky(Colour fog);
Mesh day_sky(Colour fog);

}  // namespace sledsong::coaster
