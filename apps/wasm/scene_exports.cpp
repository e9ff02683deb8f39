// Drawing. The host holds each open scene by its address, and reads its pictures where they lie.

#include <memory>
#include <utility>

#include "buffers.hpp"
#include "given_look.hpp"
#include "given_theme.hpp"
#include "json/writer.hpp"
#include "picture.hpp"
#include "scene/scene.hpp"
#include "theme/colour_text.hpp"

namespace sledsong::wasm {

struct OpenScene {
    scene::Scene scene;
    scene::DrawList list;
    Picture picture;
};

SLEDSONG_EXPORT("open_scene") Status open_scene() {
    Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    const OpenScene* open = std::make_unique<OpenScene>(scene::Scene(*std::move(track), {1280, 720}, {})).release();
    json::JsonWriter json;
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
Status restyle(OpenScene* open, int width_px, int height_px, double from_seconds, double to_seconds) {
    Result<scene::Look> look = given_look();
    if (!look) return refused(look.error());
    look->excerpt = {from_seconds, to_seconds};
    open->scene.restyle({width_px, height_px}, *look);
    return replied("null");
}

/// The labels are the reply.
SLEDSONG_EXPORT("draw_moment")
const Picture* draw_moment(OpenScene* open, double seconds, double drag_x_px, double drag_y_px) {
    open->scene.draw_moment(seconds, open->list, {drag_x_px, drag_y_px});
    open->picture = picture_of(open->list);
    return &open->picture;
}

SLEDSONG_EXPORT("pitch_colours") Status run_pitch_colours() {
    const Result<theme::SharedTheme> theme = given_theme();
    if (!theme) return refused(theme.error());
    json::JsonWriter json;
    json.list((*theme)->palettes.front().pitches, [&](Colour colour) { json.value(theme::hex_of(colour)); });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("themes") Status run_themes() {
    std::vector<std::string_view> names(theme::names().begin(), theme::names().end());
    std::ranges::stable_partition(names, [](std::string_view name) { return name == theme::usual_name; });
    json::JsonWriter json;
    json.list_of_objects(names, [&](std::string_view name) {
        json.member("name", name);
        json.member("about", theme::named(name)->about);
        json.member("dark", theme::named(name)->palettes.front().is_dark());
    });
    return replied(std::move(json).finish());
}

}  // namespace sledsong::wasm
