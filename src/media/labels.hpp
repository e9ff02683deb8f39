#pragma once

#include <cairo.h>

#include "scene/draw_list.hpp"

namespace sledsong::media {

/// A label shrinks to this share of its size before it is cut short.
inline constexpr double least_text_scale = 0.5;

inline void use_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

void write_label(cairo_t* cairo, const scene::Label& label, Colour colour);

/// At its full size.
double width_px_of(const scene::Label& label);

}  // namespace sledsong::media
