// The 3D rides. The host holds each open world by its address, and reads its meshes where they lie.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "buffers.hpp"
#include "coaster/captions.hpp"
#include "coaster/design/directed.hpp"
#include "coaster/still.hpp"
#include "coaster/uniforms.hpp"
#include "coaster/worlds.hpp"
#include "directions/words.hpp"
#include "given_edits.hpp"
#include "given_look.hpp"
#include "given_song.hpp"
#include "json/writer.hpp"
#include "picture.hpp"
#include "pipeline/title.hpp"
#include "settings_json.hpp"
#include "text/text.hpp"

namespace sledsong::wasm {

struct OpenWorld {
    std::unique_ptr<coaster::World> world;
    coaster::Film film;
    // What the host was last given.
    coaster::View view;
    std::vector<float> uniforms;
    coaster::Mesh mesh;
    std::optional<coaster::Captions> captions;
    scene::DrawList list;
    Picture picture;
};

namespace {

void write_vector(json::JsonWriter& json, std::string_view key, Vec3 vector) {
    json.key(key).list(std::array{vector.x, vector.y, vector.z});
}

template <class Item>
void write_place(json::JsonWriter& json, std::string_view key, const std::vector<Item>& items) {
    json.key(key).list(std::array<std::uintptr_t, 2>{reinterpret_cast<std::uintptr_t>(items.data()), items.size()});
}

void write_mesh(json::JsonWriter& json, const coaster::Mesh& mesh) {
    json.object([&] {
        write_vector(json, "origin", mesh.origin);
        write_place(json, "vertices", mesh.vertices);
        write_place(json, "indices", mesh.indices);
    });
}

void write_camera(json::JsonWriter& json, const coaster::Camera& camera) {
    json.object([&] {
        write_vector(json, "position", camera.position);
        write_vector(json, "forward", camera.forward);
        write_vector(json, "up", camera.up);
        json.member("fieldOfView", camera.field_of_view);
        json.member("nearest", camera.nearest);
        json.member("furthest", camera.furthest);
        json.member("fogFrom", camera.furthest / 10);
    });
}

Status replied_with(const coaster::Mesh& mesh) {
    json::JsonWriter json;
    write_mesh(json, mesh);
    return replied(std::move(json).finish());
}

Status replied_with_view(OpenWorld& open) {
    const coaster::View& view = open.view;
    open.uniforms = coaster::uniforms_of(view);
    json::JsonWriter json;
    json.object([&] {
        write_camera(json.key("camera"), view.camera);
        json.key("chunks").list(view.chunks);
        json.key("casters").list(view.casters);
        json.member("hasShadows", view.light.shadow_m > 0);
        json.key("outlined").list(view.outlined);
        json.member("defines", coaster::defines_of(view));
        write_place(json, "uniforms", open.uniforms);
        write_mesh(json.key("solid"), view.solid);
        write_mesh(json.key("sky"), view.sky);
        write_mesh(json.key("glow"), view.glow);
    });
    return replied(std::move(json).finish());
}

coaster::View first_view_of(const coaster::World& world) {
    coaster::View view;
    world.view_at(0, {}, view);
    return view;
}

Status opened(std::unique_ptr<coaster::World> world, coaster::Film film,
              std::optional<double> music_start_seconds = {}) {
    const OpenWorld* open = std::make_unique<OpenWorld>(OpenWorld{std::move(world), std::move(film)}).release();
    const Colour horizon = first_view_of(*open->world).light.horizon;
    json::JsonWriter json;
    json.object([&] {
        json.member("address", reinterpret_cast<std::uintptr_t>(open));
        json.member("durationSeconds", open->world->duration_seconds());
        if (music_start_seconds) json.member("musicStartSeconds", *music_start_seconds);
        json.key("skyColour").list(std::array{horizon.red, horizon.green, horizon.blue});
    });
    return replied(std::move(json).finish());
}

Result<scene::Viewpoint> viewpoint_of(std::size_t view) {
    if (view >= directions::view_names.size()) return Error{"there is no such view"};
    return static_cast<scene::Viewpoint>(view);
}

}  // namespace

SLEDSONG_EXPORT("open_classic_world") Status open_classic_world(int kind, int p, int q) {
    if (kind < 0 || kind > static_cast<int>(coaster::ClassicKind::mobius))
        return refused({"a classic track is a loop, a torus or a mobius"});
    auto world = coaster::classic_world({.kind = static_cast<coaster::ClassicKind>(kind), .p = p, .q = q});
    return world ? opened(*std::move(world), {}) : refused(world.error());
}

SLEDSONG_EXPORT("open_song_world") Status open_song_world(std::size_t view) {
    const Result<scene::Viewpoint> viewpoint = viewpoint_of(view);
    if (!viewpoint) return refused(viewpoint.error());
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    const Result<Edits> edits = given_edits();
    if (!edits) return refused(edits.error());
    const Result<scene::Look> look = given_look();
    if (!look) return refused(look.error());
    Result<coaster::DirectedDesign> directed = coaster::design_for(*song, *chosen, *edits);
    if (!directed) return refused(directed.error());
    const std::string title = text::printable(take(title_in));
    const Choreography planned = directed->design.choreography;
    return opened(coaster::song_world(std::move(directed->design), *viewpoint, *look),
                  {{},
                   title.empty() ? song->title : title,
                   pipeline::credit_for(*song),
                   scene::DirectedLook(planned),
                   planned.music.lyrics},
                  planned.music_start_seconds);
}

SLEDSONG_EXPORT("open_rider_world") Status open_rider_world(std::size_t view) {
    const Result<scene::Viewpoint> viewpoint = viewpoint_of(view);
    if (!viewpoint) return refused(viewpoint.error());
    const Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    const Result<scene::Look> look = given_look();
    if (!look) return refused(look.error());
    const Choreography planned = track->choreography.value_or(Choreography{});
    return opened(coaster::rider_world(*track, *viewpoint, *look),
                  {{}, track->label, track->creator, scene::DirectedLook(planned), planned.music.lyrics});
}

SLEDSONG_EXPORT("close_world") void close_world(OpenWorld* open) { std::default_delete<OpenWorld>()(open); }

SLEDSONG_EXPORT("world_chunk") Status world_chunk(OpenWorld* open, std::size_t index) {
    const std::vector<coaster::Chunk>& chunks = open->world->chunks();
    return index < chunks.size() ? replied_with(open->mesh = chunks[index].mesh())
                                 : refused({"the world has no such chunk"});
}

SLEDSONG_EXPORT("world_far_stars") Status world_far_stars(OpenWorld* open) {
    return replied_with(open->mesh = coaster::still_sky_of(first_view_of(*open->world)));
}

SLEDSONG_EXPORT("world_viewpoint") Status world_viewpoint(const OpenWorld* open, double seconds) {
    json::JsonWriter json;
    json.value(static_cast<int>(open->world->viewpoint_at(seconds)));
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("world_view")
Status world_view(OpenWorld* open, double aspect, double height_px, double across, double down, bool draft,
                  double seconds) {
    open->world->view_at(seconds, {aspect, height_px, {across, down}, draft}, open->view);
    return replied_with_view(*open);
}

SLEDSONG_EXPORT("world_overview")
Status world_overview(OpenWorld* open, double aspect, double height_px, double across, double down, bool draft) {
    open->world->overview({aspect, height_px, {across, down}, draft}, open->view);
    return replied_with_view(*open);
}

SLEDSONG_EXPORT("restyle_captions")
Status restyle_captions(OpenWorld* open, int width_px, int height_px, double from_seconds, double to_seconds) {
    const Result<scene::Look> look = given_look();
    if (!look) return refused(look.error());
    open->film.span = {from_seconds, to_seconds};
    open->captions.emplace(open->film, scene::Size{std::max(1, width_px), std::max(1, height_px)}, *look);
    return replied("null");
}

/// The labels are the reply.
SLEDSONG_EXPORT("draw_captions") const Picture* draw_captions(OpenWorld* open, double seconds) {
    open->list = {.background = no_colour};
    if (open->captions) open->captions->draw(*open->world, seconds, open->list);
    open->picture = picture_of(open->list);
    return &open->picture;
}

}  // namespace sledsong::wasm
