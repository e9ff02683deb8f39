#include "media/labels.hpp"

#include <algorithm>

#include "media/typesetting.hpp"

namespace sledsong::media {
namespace {

double set_width_of(const Layout& layout) {
    PangoRectangle logical{};
    pango_layout_line_get_extents(row_of(layout), nullptr, &logical);
    return pango_units_to_double(logical.width);
}

/// Gives the scale at which it fits.
double fit(const Layout& layout, const scene::Label& label) {
    const double scale = label.size_px / setting_size;
    const double fitting = label.most_width_px > 0 ? label.most_width_px / std::max(set_width_of(layout), 1.0) : scale;
    if (fitting >= least_text_scale * scale) return std::min(scale, fitting);
    pango_layout_set_width(layout.get(), pango_units_from_double(label.most_width_px / (least_text_scale * scale)));
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    return least_text_scale * scale;
}

void light_up(const Layout& layout, const scene::Label& label) {
    constexpr int to_16_bits = 257;
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    const auto [red, green, blue, alpha] = label.lit;
    for (PangoAttribute* attribute :
         {pango_attr_foreground_new(red * to_16_bits, green * to_16_bits, blue * to_16_bits),
          pango_attr_foreground_alpha_new(std::max(1, alpha * to_16_bits))}) {
        attribute->end_index = label.lit_bytes;
        pango_attr_list_insert(attributes.get(), attribute);
    }
    pango_layout_set_attributes(layout.get(), attributes.get());
}

}  // namespace

void write_label(cairo_t* cairo, const scene::Label& label, Colour colour) {
    const Layout layout = layout_of(label);
    const double scale = fit(layout, label);
    if (scale * setting_size < 0.5) return;
    if (label.lit_bytes > 0) light_up(layout, label);
    const double share_left = label.align == scene::Align::left ? 0 : label.align == scene::Align::centre ? 0.5 : 1;
    const double x = -share_left * set_width_of(layout);
    cairo_save(cairo);
    cairo_translate(cairo, label.x, label.baseline_y);
    cairo_rotate(cairo, label.angle);
    cairo_scale(cairo, scale, scale);
    if (label.casing.alpha > 0) {
        trace_letters(cairo, layout, x);
        use_colour(cairo, label.casing);
        cairo_set_line_width(cairo, 2 * scene::Label::casing_share * setting_size);
        cairo_stroke(cairo);
    }
    use_colour(cairo, colour);
    cairo_move_to(cairo, x, 0);
    pango_cairo_show_layout_line(cairo, row_of(layout));
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

double width_px_of(const scene::Label& label) { return set_width_of(layout_of(label)) * label.size_px / setting_size; }

}  // namespace sledsong::media
