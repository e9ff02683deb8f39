#pragma once

#include <cairo.h>

#include "media/owned.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::media {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

/// Covers the whole surface. Threads may paint at once, each on its own.
cairo_status_t paint(const scene::DrawList& list, cairo_surface_t* surface);

}  // namespace sledsong::media
