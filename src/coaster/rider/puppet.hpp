#pragma once

#include "coaster/world.hpp"
#include "scene/figure.hpp"

namespace sledsong::coaster {

/// The sled, and his arms and legs: all that he sees of himself.
void add_sled_and_limbs(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

/// His jacket, head and scarf.
void add_body(Mesh& mesh, const scene::Figure& figure, const theme::Palette& palette);

}  // namespace sledsong::coaster
