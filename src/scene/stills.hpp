#pragma once

#include "scene/draw_list.hpp"
#include "scene/look.hpp"
#include "scene/seasons.hpp"
#include "scene/world.hpp"

/// Pictures of more than a moment.
namespace sledsong::scene {

/// What a still is drawn with.
struct Easel {
    DrawList& list;
    const World& world;
    const Look& look;
    const Seasons& seasons;
};

/// Fits the riders' paths over the span into the picture, and with `all_lines` the whole track too.
void draw_still(const Easel& easel, Size size, Span span, bool all_lines = false);

/// Panels are made longer than asked where there would be more than 400.
void draw_panels(const Easel& easel, Size size, Span span, double seconds_per_panel);

}  // namespace sledsong::scene
