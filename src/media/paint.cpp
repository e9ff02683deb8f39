#include "media/paint.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <span>

#include "media/text.hpp"

namespace sledsong::media {
namespace {

/// A label shrinks to this share of its size before it is cut short.
constexpr double least_text_scale = 0.5;

void use_colour(cairo_t* cairo, scene::Colour colour) {
    cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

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

void set_font(PangoLayout* layout, bool bold, double size_px) {
    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family_static(font.get(), "sans-serif");
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), std::max(size_px, 1.0) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font.get());
}

PangoRectangle extent_of(PangoLayoutLine* line) {
    PangoRectangle logical{};
    pango_layout_line_get_extents(line, nullptr, &logical);
    return logical;
}

double width_px_of(PangoLayout* layout) {
    return pango_units_to_double(extent_of(pango_layout_get_line_readonly(layout, 0)).width);
}

void fit(PangoLayout* layout, const scene::Label& label) {
    const double width_px = width_px_of(layout);
    if (label.most_width_px <= 0 || width_px <= label.most_width_px) return;
    // The margin keeps the rounding of glyphs' widths from costing the last letters.
    set_font(layout, label.bold, label.size_px * std::max(0.99 * label.most_width_px / width_px, least_text_scale));
    pango_layout_set_width(layout, pango_units_from_double(label.most_width_px));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}

/// Unhinted and grey, so that text keeps its shape at any size and gets no colour fringes.
void smooth_text(PangoContext* context) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options.get());
    pango_context_set_round_glyph_positions(context, FALSE);
}

void write_label(cairo_t* cairo, const scene::Label& label) {
    const Owned<PangoContext, g_object_unref> context(pango_cairo_create_context(cairo));
    smooth_text(context.get());
    const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(context.get()));
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), short_valid_text(label.text).c_str(), -1);
    set_font(layout.get(), label.bold, label.size_px);
    fit(layout.get(), label);

    const double share_left = label.align == scene::Align::left ? 0 : label.align == scene::Align::centre ? 0.5 : 1;
    cairo_move_to(cairo, label.x - share_left * width_px_of(layout.get()), label.baseline_y);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout.get(), 0));
    cairo_new_path(cairo);
}

}  // namespace

cairo_status_t paint(const scene::DrawList& list, cairo_surface_t* surface) {
    const Owned<cairo_t, cairo_destroy> owner(cairo_create(surface));
    cairo_t* cairo = owner.get();
    use_colour(cairo, list.background);
    cairo_paint(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);

    std::span<const scene::Verb> verbs = list.verbs;
    const float* coordinate = list.coordinates.data();
    auto label = list.labels.begin();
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
        case scene::Paint::text: write_label(cairo, *label++); break;
        case scene::Paint::clip:
            cairo_reset_clip(cairo);
            if (shape.verb_count > 0) cairo_clip(cairo);
            break;
        }
    }
    cairo_surface_flush(surface);
    return cairo_status(cairo);
}

}  // namespace sledsong::media

#ifdef SLEDSONG_SANITIZE
/// Fontconfig links what it keeps by offsets, which the leak checker cannot follow. Mesa leaks a few bytes, once.
// NOLINTBEGIN(readability-identifier-naming): the sanitizer looks for these names.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\nleak:libOSMesa"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// NOLINTEND(readability-identifier-naming)
#endif
