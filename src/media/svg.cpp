#include "media/svg.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include "media/labels.hpp"
#include "media/owned.hpp"
#include "media/picture.hpp"
#include "text/text.hpp"
#include "theme/colour_text.hpp"

namespace sledsong::media {
namespace {

/// `colour_name` and `opacity_name` are those of the attributes.
std::string colour_attributes(Colour colour, std::string_view colour_name, std::string_view opacity_name) {
    std::string text = fmt::format(R"({}="{}")", colour_name, theme::hex_of(colour));
    if (colour.alpha < 255) text += fmt::format(R"( {}="{:.3f}")", opacity_name, colour.alpha / 255.0);
    return text;
}

std::string fill_of(Colour colour) { return colour_attributes(colour, "fill", "fill-opacity"); }
std::string stroke_of(Colour colour) { return colour_attributes(colour, "stroke", "stroke-opacity"); }

std::string stop_at(double share, Colour colour) {
    return fmt::format(R"(<stop offset="{}" {}/>)", share, colour_attributes(colour, "stop-color", "stop-opacity"));
}

/// XML has no way to write control characters, or the last two of the basic plane.
std::string escaped(std::string_view text) {
    std::string valid = text::printable_piece(text);
    for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = valid.find(barred); at != std::string::npos; at = valid.find(barred, at))
            valid.erase(at, barred.size());
    }
    return Owned<char, g_free>(g_markup_escape_text(valid.c_str(), -1)).get();
}

std::string text_element(const scene::Label& label, Colour colour) {
    const double width_px = width_px_of(label);
    const double fitting =
        label.most_width_px > 0 && width_px > label.most_width_px ? label.most_width_px / width_px : 1;
    const double size_px = label.size_px * std::max(fitting, least_text_scale);
    std::string text = fmt::format(
        R"svg(<text transform="translate({:.2f} {:.2f}) rotate({:.2f})" font-size="{:.2f}" font-family="{}" text-anchor="{}" {})svg",
        label.x, label.baseline_y, label.angle * 180 / std::numbers::pi, size_px,
        escaped(label.font) + (label.font.empty() ? "" : ", ") + (label.serif ? "serif" : "sans-serif"),
        label.align == scene::Align::left     ? "start"
        : label.align == scene::Align::centre ? "middle"
                                              : "end",
        fill_of(colour));
    if (label.bold) text += R"( font-weight="bold")";
    // Where a picture would cut it short, it is squeezed, so that none of it is lost.
    if (fitting < least_text_scale)
        text += fmt::format(R"( textLength="{:.2f}" lengthAdjust="spacingAndGlyphs")", label.most_width_px);
    if (label.casing.alpha > 0)
        text += fmt::format(R"( paint-order="stroke" {} stroke-width="{:.2f}")", stroke_of(label.casing),
                            2 * scene::Label::casing_share * size_px);
    const std::string_view all = label.text;
    const std::size_t lit = std::min<std::size_t>(label.lit_bytes, all.size());
    const std::string sung =
        lit > 0 ? fmt::format("<tspan {}>{}</tspan>", fill_of(label.lit), escaped(all.substr(0, lit))) : "";
    return fmt::format("{}>{}{}</text>\n", text, sung, escaped(all.substr(lit)));
}

class SvgWriter {
public:
    SvgWriter(const scene::DrawList& list, const Images& images)
        : images_(images),
          verbs_(list.verbs),
          coordinate_(list.coordinates.data()),
          label_(list.labels.data()),
          axis_(list.axes.data()) {
        add(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}px" height="{1}px" )"
            R"(viewBox="0 0 {0} {1}" stroke-linecap="round" stroke-linejoin="round">)"
            "\n",
            list.size.width_px, list.size.height_px);
        add(R"(<rect width="100%" height="100%" {}/>)"
            "\n<g>\n",
            fill_of(list.background));
    }

    std::optional<Error> write(const scene::Shape& shape) {
        const std::string path = take_path(shape.verb_count);
        ++id_;
        switch (shape.paint) {
        case scene::Paint::fill:
            add(R"(<path d="{}" {}/>)"
                "\n",
                path, fill_of(shape.colour));
            break;
        case scene::Paint::stroke:
            add(R"(<path d="{}" fill="none" {} stroke-width="{:.2f}"/>)"
                "\n",
                path, stroke_of(shape.colour), shape.width_px);
            break;
        case scene::Paint::text: text_ += text_element(*label_++, shape.colour); break;
        case scene::Paint::clip:
            text_ += "</g>\n";
            path.empty() ? add("<g>\n") : open_clip(path);
            break;
        case scene::Paint::blend: write_blend(path, shape.colour, *axis_++); break;
        case scene::Paint::glow: write_glow(shape); break;
        case scene::Paint::face: return write_image(path, images_.face, *axis_++);
        case scene::Paint::backdrop: return write_image(path, images_.backdrop, *axis_++);
        }
        return std::nullopt;
    }

    std::string finish() && { return std::move(text_) + "</g>\n</svg>\n"; }

private:
    template <class... Values>
    void add(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
    }

    std::string take_path(std::size_t verb_count) {
        std::string path;
        for (const scene::Verb verb : verbs_.first(verb_count)) {
            const std::span<const float> numbers(coordinate_, verb == scene::Verb::cubic   ? 6
                                                              : verb == scene::Verb::close ? 0
                                                                                           : 2);
            path += fmt::format("{}{:.2f}", "MLCZ"[static_cast<int>(verb)], fmt::join(numbers, " "));
            coordinate_ += numbers.size();
        }
        verbs_ = verbs_.subspan(verb_count);
        return path;
    }

    void open_clip(const std::string& path) {
        add(R"svg(<clipPath id="p{0}"><path d="{1}"/></clipPath><g clip-path="url(#p{0})">)svg"
            "\n",
            id_, path);
    }

    void write_blend(const std::string& path, Colour colour, const scene::Axis& axis) {
        add(R"(<linearGradient id="p{}" gradientUnits="userSpaceOnUse" x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}">{}{})",
            id_, axis.from_x, axis.from_y, axis.to_x, axis.to_y, stop_at(0, colour), stop_at(1, axis.to_colour));
        add(R"svg(</linearGradient><path d="{}" fill="url(#p{})"/>)svg"
            "\n",
            path, id_);
    }

    void write_glow(const scene::Shape& shape) {
        add(R"(<radialGradient id="p{}">)", id_);
        for (const double share : {0.0, 0.25, 0.5, 0.75, 0.9, 1.0})
            text_ += stop_at(share, faded(shape.colour, scene::glow_at(share)));
        add(R"svg(</radialGradient><circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="url(#p{})"/>)svg"
            "\n",
            coordinate_[-2], coordinate_[-1], shape.width_px, id_);
    }

    std::optional<Error> write_image(const std::string& path, const std::optional<Image>& image,
                                     const scene::Axis& axis) {
        if (!image) return std::nullopt;
        const auto [width, height] = image->size;
        // A contact sheet shows his face hundreds of times, and has it once.
        const bool is_face = &image == &images_.face;
        if (!is_face || !std::exchange(has_face_, true)) {
            const Result<std::string> png = png_of(image->pixels, image->size, true);
            if (!png) return png.error();
            const Owned<char, g_free> base64(
                g_base64_encode(reinterpret_cast<const guchar*>(png->data()), png->size()));
            add(R"(<defs><image id="{}" x="{}" y="{}" width="{}" height="{}" xlink:href="data:image/png;base64,{}"/></defs>)",
                is_face ? "face" : "backdrop", -width / 2.0, -height / 2.0, width, height, base64.get());
        }
        open_clip(path);
        add(R"svg(<use xlink:href="#{0}" transform="matrix({1} {2} {3} {1} {4:.2f} {5:.2f})"/></g>)svg"
            "\n",
            is_face ? "face" : "backdrop", 2 * (axis.to_x - axis.from_x) / width, 2 * (axis.to_y - axis.from_y) / width,
            2 * (axis.from_y - axis.to_y) / width, axis.from_x, axis.from_y);
        return std::nullopt;
    }

    const Images& images_;
    std::span<const scene::Verb> verbs_;
    const float* coordinate_;
    const scene::Label* label_;
    const scene::Axis* axis_;
    std::string text_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    std::size_t id_ = 0;
    bool has_face_ = false;
};

}  // namespace

Result<std::string> svg_of(const scene::DrawList& list, const Images& images) {
    SvgWriter writer(list, images);
    for (const scene::Shape& shape : list.shapes) {
        if (const auto fault = writer.write(shape)) return *fault;
    }
    return std::move(writer).finish();
}

}  // namespace sledsong::media
