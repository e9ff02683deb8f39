#pragma once

#include "coaster/chunks.hpp"
#include "scene/world.hpp"

namespace sledsong::coaster {

inline constexpr double plank_thickness_px = 1.4;

/// Lays planks on the solid side of each visible line, and draws scenery on a plane behind them.
void add_decks(Chunker& chunker, const scene::World& world, const theme::Palette& palette, bool show_boost);

}  // namespace sledsong::coaster
