// Drawing. The host holds each open scene by its address, and reads its pictures where they lie.

#include <fmt/core.h>

#include <cstddef>
#include <memory>
#include <utility>

#include "buffers.hpp"
#include "scene/palette.hpp"
#include "scene/scene.hpp"
#include "track/json_writer.hpp"

namespace sledsong::wasm {

/// Where the last picture lies, in 32-bit words.
struct Picture {
    scene::Colour background;
    const scene::Shape* shapes = nullptr;
    std::size_t shape_count = 0;
    const scene::Verb* verbs = nullptr;
    std::size_t verb_count = 0;
    const float* coordinates = nullptr;
    std::size_t coordinate_count = 0;
};

// As scene.js and its readers take them.
static_assert(sizeof(Picture) == 28 && sizeof(scene::Shape) == 16 && offsetof(scene::Shape, colour) == 1 &&
              offsetof(scene::Shape, width_px) == 8 && offsetof(scene::Shape, verb_count) == 12);

struct OpenScene {
    scene::Scene scene;
    scene::DrawList list;
    Picture picture;
};

namespace {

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
    });
    return std::move(json).finish();
}

scene::Theme theme_of(bool night) { return night ? scene::Theme::night : scene::Theme::paper; }

}  // namespace

SLEDSONG_EXPORT("open_scene") Status open_scene() {
    Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    const OpenScene* open =
        std::make_unique<OpenScene>(scene::Scene(*std::move(track), {1280, 720}, {.strip = false})).release();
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
void restyle(OpenScene* open, int width_px, int height_px, bool night, bool trail, bool strip, bool title, bool fade,
             double zoom, bool auto_zoom, double from_seconds, double to_seconds) {
    open->scene.restyle({width_px, height_px}, {.theme = theme_of(night),
                                                .trail = trail,
                                                .strip = strip,
                                                .title = title,
                                                .fade = fade,
                                                .zoom = zoom,
                                                .auto_zoom = auto_zoom,
                                                .excerpt = scene::Span{from_seconds, to_seconds}});
}

/// The labels are the reply.
SLEDSONG_EXPORT("draw_moment")
const Picture* draw_moment(OpenScene* open, double seconds, double drag_x_px, double drag_y_px) {
    scene::DrawList& list = open->list;
    open->scene.draw_moment(seconds, list, {drag_x_px, drag_y_px});
    replied(labels_json(list));
    open->picture = {list.background,   list.shapes.data(),      list.shapes.size(),     list.verbs.data(),
                     list.verbs.size(), list.coordinates.data(), list.coordinates.size()};
    return &open->picture;
}

SLEDSONG_EXPORT("pitch_colours") Status run_pitch_colours(bool night) {
    track::JsonWriter json;
    json.list(scene::palette_of(theme_of(night)).pitches, [&](scene::Colour colour) {
        json.value(fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue));
    });
    return replied(std::move(json).finish());
}

}  // namespace sledsong::wasm
