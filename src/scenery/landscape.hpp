#pragma once

#include "math/random.hpp"
#include "scenery/ground.hpp"

namespace sledsong::scenery {

/// Round trees and low hills where the music is delicate, and fir woods and peaks where it drives. `richness`, up to 1,
/// thins them out.
void draw_landscape(Drawing& drawing, const Ground& ground, std::span<const int> intensity_percents, double richness,
                    math::Random random);

}  // namespace sledsong::scenery
