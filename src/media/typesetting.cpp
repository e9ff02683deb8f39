#include "media/typesetting.hpp"

#include <string_view>

#include "media/text.hpp"

namespace sledsong::media {
namespace {

/// Unhinted and grey, so that text keeps its shape at any size and gets no colour fringes.
void smooth_text(PangoContext* context) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options.get());
    pango_context_set_round_glyph_positions(context, FALSE);
}

bool is_in_colour(const PangoGlyphItem& run) {
    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_describe(run.item->analysis.font));
    return std::string_view(pango_font_description_get_family(font.get())).find("Emoji") != std::string_view::npos;
}

}  // namespace

Layout layout_of(const scene::Label& label) {
    const Owned<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    smooth_text(context.get());
    Layout layout(pango_layout_new(context.get()));
    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family(
        font.get(), (label.font + (label.font.empty() ? "" : ",") + (label.serif ? "serif" : "sans-serif")).c_str());
    pango_font_description_set_weight(font.get(), label.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), setting_size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), short_valid_text(label.text).c_str(), -1);
    return layout;
}

std::string trace_letters(cairo_t* cairo, const Layout& layout, double x) {
    std::string left_out;
    for (const GSList* each = row_of(layout)->runs; each != nullptr; each = each->next) {
        const auto& run = *static_cast<const PangoGlyphItem*>(each->data);
        const bool traced = run.item->analysis.font != nullptr && !is_in_colour(run);
        cairo_move_to(cairo, x, 0);
        if (traced) pango_cairo_glyph_string_path(cairo, run.item->analysis.font, run.glyphs);
        x += pango_units_to_double(pango_glyph_string_get_width(run.glyphs));
        if (!traced) left_out.append(pango_layout_get_text(layout.get()) + run.item->offset, run.item->length);
    }
    return left_out;
}

}  // namespace sledsong::media
