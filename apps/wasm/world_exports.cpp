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
#include "coaster/design/directed.hpp"
#include "coaster/worlds.hpp"
#include "given_edits.hpp"
#include "given_song.hpp"
#include "given_theme.hpp"
#include "settings_json.hpp"
#include "track/json_writer.hpp"

namespace sledsong::wasm {

struct OpenWorld {
    std::unique_ptr<coaster::World> world;
    coaster::View view;
};

namespace {

void write_vector(track::JsonWriter& json, std::string_view key, Vec3 vector) {
    json.key(key).list(std::array{vector.x, vector.y, vector.z});
}

template <class Item>
void write_place(track::JsonWriter& json, std::string_view key, const std::vector<Item>& items) {
    json.key(key).list(std::array<std::uintptr_t, 2>{reinterpret_cast<std::uintptr_t>(items.data()), items.size()});
}

void write_mesh(track::JsonWriter& json, const coaster::Mesh& mesh) {
    json.object([&] {
        write_vector(json, "origin", mesh.origin);
        write_place(json, "positions", mesh.positions);
        write_place(json, "colours", mesh.colours);
        write_place(json, "indices", mesh.indices);
    });
}

void write_camera(track::JsonWriter& json, const coaster::Camera& camera) {
    json.object([&] {
        write_vector(json, "position", camera.position);
        write_vector(json, "forward", camera.forward);
        write_vector(json, "up", camera.up);
        json.member("fieldOfView", camera.field_of_view);
        json.member("nearest", camera.nearest);
        json.member("furthest", camera.furthest);
        json.member("fogFrom", camera.fog_from);
    });
}

Status replied_with(const coaster::Mesh& mesh) {
    track::JsonWriter json;
    write_mesh(json, mesh);
    return replied(std::move(json).finish());
}

Status replied_with(const coaster::View& view) {
    track::JsonWriter json;
    json.object([&] {
        write_camera(json.key("camera"), view.camera);
        json.key("chunks").list(view.chunks);
        write_mesh(json.key("solid"), view.solid);
        write_mesh(json.key("glow"), view.glow);
    });
    return replied(std::move(json).finish());
}

Status opened(std::unique_ptr<coaster::World> world, std::optional<double> music_start_seconds = {}) {
    const OpenWorld* open = std::make_unique<OpenWorld>(std::move(world), coaster::View{}).release();
    track::JsonWriter json;
    json.object([&] {
        json.member("address", reinterpret_cast<std::uintptr_t>(open));
        json.member("durationSeconds", open->world->duration_seconds());
        if (music_start_seconds) json.member("musicStartSeconds", *music_start_seconds);
        json.key("skyColour").list(open->world->sky_colour());
    });
    return replied(std::move(json).finish());
}

}  // namespace

SLEDSONG_EXPORT("open_classic_world") Status open_classic_world(int kind, int p, int q) {
    if (kind < 0 || kind > static_cast<int>(coaster::ClassicKind::mobius))
        return refused({"a classic track is a loop, a torus or a mobius"});
    auto world = coaster::classic_world({.kind = static_cast<coaster::ClassicKind>(kind), .p = p, .q = q});
    return world ? opened(*std::move(world)) : refused(world.error());
}

SLEDSONG_EXPORT("open_song_world") Status open_song_world() {
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    const Result<Edits> edits = given_edits();
    if (!edits) return refused(edits.error());
    Result<coaster::DirectedDesign> directed = coaster::design_for(*song, *chosen, edits->directions);
    if (!directed) return refused(directed.error());
    const double music_start_seconds = directed->design.music_start_seconds;
    return opened(coaster::song_world(std::move(directed->design)), music_start_seconds);
}

SLEDSONG_EXPORT("open_rider_world") Status open_rider_world(bool chase) {
    const Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    const Result<theme::SharedTheme> theme = given_theme();
    if (!theme) return refused(theme.error());
    return opened(
        coaster::rider_world(*track, chase ? scene::Viewpoint::chase : scene::Viewpoint::first_person, {*theme}));
}

SLEDSONG_EXPORT("close_world") void close_world(OpenWorld* open) { std::default_delete<OpenWorld>()(open); }

SLEDSONG_EXPORT("world_chunk") Status world_chunk(const OpenWorld* open, std::size_t index) {
    const std::vector<coaster::Mesh>& chunks = open->world->chunks();
    return index < chunks.size() ? replied_with(chunks[index]) : refused({"the world has no such chunk"});
}

SLEDSONG_EXPORT("world_far_stars") Status world_far_stars(const OpenWorld* open) {
    return replied_with(open->world->far_stars());
}

SLEDSONG_EXPORT("world_view")
Status world_view(OpenWorld* open, double seconds, double aspect, double across, double down) {
    open->world->view_at(seconds, aspect, {across, down}, open->view);
    return replied_with(open->view);
}

SLEDSONG_EXPORT("world_overview") Status world_overview(OpenWorld* open, double aspect, double across, double down) {
    open->world->overview(aspect, {across, down}, open->view);
    return replied_with(open->view);
}

}  // namespace sledsong::wasm
