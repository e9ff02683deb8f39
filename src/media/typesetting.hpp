#pragma once

#include <pango/pangocairo.h>

#include "media/owned.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::media {

/// Text is set at one size and then scaled, since finding a font for each new size is slow.
inline constexpr double setting_size = 64;

using Layout = Owned<PangoLayout, g_object_unref>;

Layout layout_of(const scene::Label& label);

inline PangoLayoutLine* row_of(const Layout& layout) { return pango_layout_get_line_readonly(layout.get(), 0); }

/// Leaves out emoji in colour, which are bitmaps, and gives those.
std::string trace_letters(cairo_t* cairo, const Layout& layout, double x);

}  // namespace sledsong::media
