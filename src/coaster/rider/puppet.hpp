#pragma once

#include "coaster/mesh.hpp"
#include "scene/figure.hpp"

/// A rider, built flat.
namespace sledsong::coaster {

void add_sled(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);
void add_legs_and_rope(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

/// From the waist up.
void add_body(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

}  // namespace sledsong::coaster
