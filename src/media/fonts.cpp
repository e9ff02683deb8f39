#include "media/fonts.hpp"

#include <span>

#include "media/text.hpp"
#include "media/typesetting.hpp"

namespace sledsong::media {

std::string missing_letters(std::string_view text) {
    const Layout layout = layout_of({.text = std::string(text), .bold = true});
    std::string missing;
    for (const GSList* each = row_of(layout)->runs; each != nullptr; each = each->next) {
        const PangoGlyphString& glyphs = *static_cast<const PangoGlyphItem*>(each->data)->glyphs;
        for (const PangoGlyphInfo& glyph : std::span(glyphs.glyphs, glyphs.num_glyphs)) {
            if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) == 0) continue;
            std::string letter(6, '\0');
            letter.resize(g_unichar_to_utf8(glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, letter.data()));
            if (missing.find(letter) == std::string::npos) missing += letter;
        }
    }
    return missing;
}

Outlines outlines_of(std::string_view text) {
    constexpr gunichar as_picture = 0xfe0f;
    constexpr gunichar first_symbol = 0x2190;
    Outlines row{.missing = missing_letters(text)};
    // Asked for as text, an emoji comes from a font of outlines if one has it.
    std::string plain;
    const std::string valid = short_valid_text(text);
    for (const char* at = valid.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        const std::string_view letter(at, g_utf8_next_char(at));
        const gunichar code = g_utf8_get_char(at);
        if (code == as_picture || row.missing.find(letter) != std::string::npos) continue;
        plain.append(letter).append(code >= first_symbol && g_unichar_type(code) == G_UNICODE_OTHER_SYMBOL ? "\uFE0E"
                                                                                                           : "");
    }
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    // Every straight piece will be a line of the track.
    cairo_set_tolerance(cairo.get(), setting_size / 80);
    row.missing += trace_letters(cairo.get(), layout_of({.text = plain}), 0);
    const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path_flat(cairo.get()));
    std::vector<std::vector<Vec2>>& outlines = row.strokes;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_type_t verb = path->data[i].header.type;
        if (verb == CAIRO_PATH_MOVE_TO) outlines.emplace_back();
        outlines.back().push_back(verb == CAIRO_PATH_CLOSE_PATH ? outlines.back().front()
                                                                : Vec2{path->data[i + 1].point.x / setting_size,
                                                                       path->data[i + 1].point.y / setting_size});
    }
    std::erase_if(outlines, [](const std::vector<Vec2>& outline) { return outline.size() < 2; });
    return row;
}

}  // namespace sledsong::media
