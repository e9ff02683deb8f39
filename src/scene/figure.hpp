#pragma once

#include "scene/look.hpp"
#include "scene/motion.hpp"
#include "scene/pen.hpp"

namespace sledsong::scene {

inline constexpr double head_radius_px = 3.3;

/// A rider as he is drawn: the physics' points, and what they leave open.
struct Figure {
    Posture posture;
    Vec2 head;
    Vec2 velocity;     ///< His eyes look along it, and his bobble lags behind it.
    double cheer = 0;  ///< From a smile at 0 to a whoop at 1.
    bool eyes_shut = false;
    bool has_face = false;  ///< The back end has a picture for it.
};

/// Where his head is when nothing is in its way.
Vec2 upright_head_of(const Posture& posture);

/// In an ensemble each wears the colour of his pads, but for what the look gives the first.
Palette dressed(Palette palette, std::size_t rider, std::size_t riders, const Look& look = {});

void draw_figure(DrawList& list, const View& view, const Palette& palette, const Figure& figure);

/// What goes round him, to part him from the world. `width` is a factor on the usual.
void draw_rim(DrawList& list, const View& view, const Palette& palette, const Figure& figure, double width);

}  // namespace sledsong::scene
