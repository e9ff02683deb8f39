#pragma once

#include "scene/look.hpp"
#include "scene/world.hpp"

/// Pictures of more than a moment.
namespace sledsong::scene {

/// Fits the riders' paths over the span into the window, and with `all_lines` the whole track too.
void draw_still(DrawList& list, const World& world, std::span<const GuidePath> guides, const Palette& palette,
                Span span, const Box& window_px, bool all_lines = false);

/// Panels are made longer than asked where there would be more than 400.
void draw_panels(DrawList& list, const World& world, std::span<const GuidePath> guides, const Palette& palette,
                 Span span, double seconds_per_panel);

}  // namespace sledsong::scene
