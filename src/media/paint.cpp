#include "media/paint.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

#include "media/labels.hpp"

namespace sledsong::media {
namespace {

using Pattern = Owned<cairo_pattern_t, cairo_pattern_destroy>;

/// Gives the first coordinate that it did not use.
const float* trace(cairo_t* cairo, std::span<const scene::Verb> verbs, const float* at) {
    for (const scene::Verb verb : verbs) {
        switch (verb) {
        case scene::Verb::move:
            cairo_move_to(cairo, at[0], at[1]);
            at += 2;
            break;
        case scene::Verb::line:
            cairo_line_to(cairo, at[0], at[1]);
            at += 2;
            break;
        case scene::Verb::cubic:
            cairo_curve_to(cairo, at[0], at[1], at[2], at[3], at[4], at[5]);
            at += 6;
            break;
        case scene::Verb::close: cairo_close_path(cairo); break;
        }
    }
    return at;
}

void add_stop(const Pattern& pattern, double share, Colour colour) {
    cairo_pattern_add_color_stop_rgba(pattern.get(), share, colour.red / 255.0, colour.green / 255.0,
                                      colour.blue / 255.0, colour.alpha / 255.0);
}

void fill_blend(cairo_t* cairo, Colour colour, const scene::Axis& axis) {
    const Pattern pattern(cairo_pattern_create_linear(axis.from_x, axis.from_y, axis.to_x, axis.to_y));
    add_stop(pattern, 0, colour);
    add_stop(pattern, 1, axis.to_colour);
    cairo_set_source(cairo, pattern.get());
    cairo_fill(cairo);
}

Surface new_glow_mask(int radius_px) {
    Surface mask(cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * radius_px, 2 * radius_px));
    unsigned char* const bytes = cairo_image_surface_get_data(mask.get());
    const int stride = cairo_image_surface_get_stride(mask.get());
    for (int y = 0; bytes != nullptr && y < radius_px; ++y) {
        unsigned char* const row = bytes + (radius_px + y) * stride;
        for (int x = 0; x < radius_px; ++x) {
            const double share = std::min(1.0, std::sqrt((x + 0.5) * (x + 0.5) + (y + 0.5) * (y + 0.5)) / radius_px);
            row[radius_px + x] = row[radius_px - 1 - x] =
                static_cast<unsigned char>(std::lround(255 * scene::glow_at(share)));
        }
        std::copy_n(row, stride, bytes + (radius_px - 1 - y) * stride);
    }
    cairo_surface_mark_dirty(mask.get());
    return mask;
}

/// Cairo's radial gradients take many times as long as a mask on whole pixels, so masks of a few sizes are kept.
void paint_glow(cairo_t* cairo, float x, float y, double radius_px) {
    constexpr double size_step = 1.06;
    constexpr int largest_radius_px = 1024;
    thread_local std::map<int, Surface> masks;
    const double stepped = std::pow(size_step, std::round(std::log(std::max(radius_px, 1.0)) / std::log(size_step)));
    const int kept_px = static_cast<int>(std::min<double>(std::ceil(stepped), largest_radius_px));
    Surface& mask = masks[kept_px];
    if (!mask) mask = new_glow_mask(kept_px);
    cairo_new_path(cairo);
    cairo_save(cairo);
    cairo_translate(cairo, std::round(x), std::round(y));
    if (kept_px == largest_radius_px) cairo_scale(cairo, radius_px / kept_px, radius_px / kept_px);
    cairo_mask_surface(cairo, mask.get(), -kept_px, -kept_px);
    cairo_restore(cairo);
}

void fill_image(cairo_t* cairo, const std::optional<Image>& image, const scene::Axis& axis) {
    const double half_px = std::hypot(axis.to_x - axis.from_x, axis.to_y - axis.from_y);
    if (!image || half_px < 0.5) return cairo_new_path(cairo);
    const auto [width, height] = image->size;
    cairo_save(cairo);
    cairo_translate(cairo, axis.from_x, axis.from_y);
    cairo_rotate(cairo, std::atan2(axis.to_y - axis.from_y, axis.to_x - axis.from_x));
    cairo_scale(cairo, 2 * half_px / width, 2 * half_px / width);
    cairo_set_source_surface(cairo, surface_on(image->pixels, image->size, true).get(), -width / 2.0, -height / 2.0);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

}  // namespace

Surface surface_on(std::span<const std::uint32_t> pixels, scene::Size size, bool has_alpha) {
    const auto [width, height] = size;
    assert(pixels.size() == static_cast<std::size_t>(width) * height);
    return Surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.data())),
        has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height, 4 * width));
}

cairo_status_t paint(const scene::DrawList& list, const Images& images, cairo_surface_t* surface) {
    const Owned<cairo_t, cairo_destroy> owner(cairo_create(surface));
    cairo_t* cairo = owner.get();
    use_colour(cairo, list.background);
    cairo_paint(cairo);
    cairo_set_tolerance(cairo, 0.2);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);

    std::span<const scene::Verb> verbs = list.verbs;
    const float* coordinate = list.coordinates.data();
    auto label = list.labels.begin();
    auto axis = list.axes.begin();
    for (const scene::Shape& shape : list.shapes) {
        coordinate = trace(cairo, verbs.first(shape.verb_count), coordinate);
        verbs = verbs.subspan(shape.verb_count);
        use_colour(cairo, shape.colour);
        switch (shape.paint) {
        case scene::Paint::fill: cairo_fill(cairo); break;
        case scene::Paint::stroke:
            cairo_set_line_width(cairo, shape.width_px);
            cairo_stroke(cairo);
            break;
        case scene::Paint::text: write_label(cairo, *label++, shape.colour); break;
        case scene::Paint::clip:
            cairo_reset_clip(cairo);
            if (shape.verb_count > 0) cairo_clip(cairo);
            break;
        case scene::Paint::blend: fill_blend(cairo, shape.colour, *axis++); break;
        case scene::Paint::glow: paint_glow(cairo, coordinate[-2], coordinate[-1], shape.width_px); break;
        case scene::Paint::face: fill_image(cairo, images.face, *axis++); break;
        case scene::Paint::backdrop: fill_image(cairo, images.backdrop, *axis++); break;
        }
    }
    cairo_surface_flush(surface);
    return cairo_status(cairo);
}

}  // namespace sledsong::media

#ifdef SLEDSONG_SANITIZE
/// Fontconfig links what it keeps by offsets, which the leak checker cannot follow. Mesa leaks a few bytes, once.
// NOLINTBEGIN(readability-identifier-naming): the sanitizer looks for these names.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\nleak:libEGL_mesa\nleak:_dri.so"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// NOLINTEND(readability-identifier-naming)
#endif
