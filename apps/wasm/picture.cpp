#include "picture.hpp"

#include "buffers.hpp"
#include "json/writer.hpp"

namespace sledsong::wasm {
namespace {

std::uint32_t rgba_of(Colour colour) {
    return std::uint32_t{colour.red} << 24U | std::uint32_t{colour.green} << 16U | std::uint32_t{colour.blue} << 8U |
           colour.alpha;
}

std::string labels_json(const scene::DrawList& list) {
    json::JsonWriter json;
    json.list_of_objects(list.labels, [&](const scene::Label& label) {
        json.member("text", label.text);
        json.member("x", double{label.x});
        json.member("baselineY", double{label.baseline_y});
        json.member("sizePx", double{label.size_px});
        json.member("mostWidthPx", double{label.most_width_px});
        json.member("align", label.align == scene::Align::left    ? "left"
                             : label.align == scene::Align::right ? "right"
                                                                  : "center");
        json.member("bold", label.bold);
        json.member("serif", label.serif);
        json.member("font", label.font);
        json.member("angle", double{label.angle});
        json.member("casing", rgba_of(label.casing));
        json.member("litText", std::string_view(label.text).substr(0, label.lit_bytes));
        json.member("lit", rgba_of(label.lit));
    });
    return std::move(json).finish();
}

}  // namespace

Picture picture_of(const scene::DrawList& list) {
    replied(labels_json(list));
    return {list.background,         list.shapes.data(),      list.shapes.size(), list.verbs.data(), list.verbs.size(),
            list.coordinates.data(), list.coordinates.size(), list.axes.data(),   list.axes.size()};
}

}  // namespace sledsong::wasm
