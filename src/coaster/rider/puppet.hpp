#pragma once

#include "coaster/mesh.hpp"
#include "scene/figure.hpp"

/// A rider, built flat.
namespace sledsong::coaster {

/// With its rope.
void add_sled(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);
void add_arms(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);
void add_legs(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

/// His jacket, head and scarf, which he does not see himself.
void add_body(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

}  // namespace sledsong::coaster
