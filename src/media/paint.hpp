#pragma once

#include <cairo.h>

#include <span>

#include "media/image.hpp"
#include "media/owned.hpp"

namespace sledsong::media {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

/// On the pixels themselves, which Cairo only reads unless it is painted on.
Surface surface_on(std::span<const std::uint32_t> pixels, scene::Size size, bool has_alpha);

/// Over what the surface holds. Threads may paint at once, each on its own.
cairo_status_t paint(const scene::DrawList& list, const Images& images, cairo_surface_t* surface);

}  // namespace sledsong::media
