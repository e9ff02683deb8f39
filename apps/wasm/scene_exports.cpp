// Drawing. The host holds each open scene by its address, and reads its pictures where they lie.

#include <cstddef>
#include <memory>
#include <utility>

#include "buffers.hpp"
#include "given_look.hpp"
#include "given_theme.hpp"
#include "scene/scene.hpp"
#include "theme/colour_text.hpp"
#include "track/json_writer.hpp"

namespace sledsong::wasm {

/// Where the last picture lies, in 32-bit words.
struct Picture {
    Colour background;
    const scene::Shape* shapes = nullptr;
    std::size_t shape_count = 0;
    const scene::Verb* verbs = nullptr;
    std::size_t verb_count = 0;
    const float* coordinates = nullptr;
    std::size_t coordinate_count = 0;
    const scene::Axis* axes = nullptr;
    std::size_t axis_count = 0;
};

// As scene.js and its readers take them.
static_assert(sizeof(Picture) == 36 && sizeof(scene::Axis) == 20 && sizeof(scene::Shape) == 16 &&
              offsetof(scene::Shape, colour) == 1 && offsetof(scene::Shape, width_px) == 8 &&
              offsetof(scene::Shape, verb_count) == 12);

struct OpenScene {
    scene::Scene scene;
    scene::DrawList list;
    Picture picture;
};

namespace {

std::uint32_t rgba_of(Colour colour) {
    return std::uint32_t{colour.red} << 24U | std::uint32_t{colour.green} << 16U | std::uint32_t{colour.blue} << 8U |
           colour.alpha;
}

std::string labels_json(const scene::DrawList& list) {
    track::JsonWriter json;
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

SLEDSONG_EXPORT("open_scene") Status open_scene() {
    Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    const OpenScene* open = std::make_unique<OpenScene>(scene::Scene(*std::move(track), {1280, 720}, {})).release();
    track::JsonWriter json;
    json.object([&] {
        json.member("address", reinterpret_cast<std::uintptr_t>(open));
        json.member("durationSeconds", open->scene.duration_seconds());
        json.key("usualSpan").object([&] {
            json.member("fromSeconds", open->scene.usual_span().from_seconds);
            json.member("toSeconds", open->scene.usual_span().to_seconds);
        });
    });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("close_scene") void close_scene(OpenScene* open) { std::default_delete<OpenScene>()(open); }

SLEDSONG_EXPORT("restyle")
Status restyle(OpenScene* open, int width_px, int height_px, bool trail, bool strip, bool title, bool fade, double zoom,
               bool auto_zoom, bool reduced_motion, bool credit, double from_seconds, double to_seconds) {
    const Result<theme::SharedTheme> theme = given_theme();
    if (!theme) return refused(theme.error());
    const Result<scene::Look> look = with_given_details({.theme = *theme,
                                                         .trail = trail,
                                                         .strip = strip,
                                                         .title = title,
                                                         .fade = fade,
                                                         .zoom = zoom,
                                                         .auto_zoom = auto_zoom,
                                                         .excerpt = scene::Span{from_seconds, to_seconds},
                                                         .reduced_motion = reduced_motion,
                                                         .credit = credit});
    if (!look) return refused(look.error());
    open->scene.restyle({width_px, height_px}, *look);
    return replied("null");
}

/// The labels are the reply.
SLEDSONG_EXPORT("draw_moment")
const Picture* draw_moment(OpenScene* open, double seconds, double drag_x_px, double drag_y_px) {
    scene::DrawList& list = open->list;
    open->scene.draw_moment(seconds, list, {drag_x_px, drag_y_px});
    replied(labels_json(list));
    open->picture = {list.background,         list.shapes.data(), list.shapes.size(),
                     list.verbs.data(),       list.verbs.size(),  list.coordinates.data(),
                     list.coordinates.size(), list.axes.data(),   list.axes.size()};
    return &open->picture;
}

SLEDSONG_EXPORT("pitch_colours") Status run_pitch_colours() {
    const Result<theme::SharedTheme> theme = given_theme();
    if (!theme) return refused(theme.error());
    track::JsonWriter json;
    json.list((*theme)->palettes.front().pitches, [&](Colour colour) { json.value(theme::hex_of(colour)); });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("themes") Status run_themes() {
    std::vector<std::string_view> names(theme::names().begin(), theme::names().end());
    std::ranges::stable_partition(names, [](std::string_view name) { return name == theme::usual_name; });
    track::JsonWriter json;
    json.list_of_objects(names, [&](std::string_view name) {
        json.member("name", name);
        json.member("about", theme::named(name)->about);
        json.member("dark", theme::named(name)->palettes.front().is_dark());
    });
    return replied(std::move(json).finish());
}

}  // namespace sledsong::wasm
