#include "json/writer.hpp"
#include "sledsong/track.hpp"
#include "track/choreography_json.hpp"
#include "track/desktop_fields.hpp"
#include "track/dialect.hpp"
#include "track/physics_words.hpp"
#include "track/write_pieces.hpp"

namespace sledsong {
namespace {

using json::JsonWriter;
using track::portable_text;

void write_point(JsonWriter& json, std::string_view key, Vec2 point) {
    json.key(key).object([&] {
        json.member("x", point.x);
        json.member("y", point.y);
    });
}

void write_rider(JsonWriter& json, const RiderStart& rider) {
    write_point(json, "startPosition", rider.position);
    write_point(json, "startVelocity", rider.velocity);
    // To linerider.com, true and 1 are different riders.
    if (rider.remount == Remount::version_1) json.member("remountable", true);
    if (rider.remount == Remount::version_2) json.member("remountable", 1);
    if (rider.angle_degrees != 0) json.member("startAngle", rider.angle_degrees);
    json.verbatim(rider.kept);
}

void write_layer(JsonWriter& json, const Layer& layer) {
    json.member("id", layer.id);
    json.member("name", portable_text(layer.name));
    json.member("visible", layer.visible);
    json.member("editable", layer.editable);
    json.verbatim(layer.kept);
}

void write_line(JsonWriter& json, const Line& line) {
    json.member("id", line.id);
    json.member("type", static_cast<int>(line.type));
    json.member("x1", line.from.x);
    json.member("y1", line.from.y);
    json.member("x2", line.to.x);
    json.member("y2", line.to.y);
    json.member("flipped", line.flipped);
    json.member("leftExtended", line.from_extended);
    json.member("rightExtended", line.to_extended);
    // LROverhaul reads a missing width as 0.
    if (line.type == LineType::scenery) json.member("width", line.width);
    if (line.multiplier != 1) json.member("multiplier", line.multiplier);
    json.member("layer", line.layer);
}

void write_song(JsonWriter& json, const std::optional<SongLink>& song) {
    if (!song) return json.null();
    json.object([&] {
        json.member("name", portable_text(song->file_name.substr(song->file_name.find_last_of("/\\") + 1)));
        json.member("path", portable_text(song->file_name));
        json.member("offset", song->offset_seconds);
    });
}

/// With riders, the file would otherwise be taken for linerider.com's.
void write_desktop_rules(JsonWriter& json, const Track& track) {
    json.member(track::stated_physics_key, physics_of(track));
    if (track.rules.program == Program::desktop) track::write_gravity(json, track.rules);
}

std::size_t likely_bytes(const Track& track) {
    const std::size_t cues = track.choreography ? track.choreography->cues.size() : 0;
    return 4096 + 200 * track.lines.size() + 80 * cues;
}

}  // namespace

std::string write_track(const Track& track) {
    std::string bytes;
    bytes.reserve(likely_bytes(track));
    track::write_pieces(track, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

void track::write_pieces(const Track& track, const std::function<void(std::string_view)>& take) {
    // The desktop programs ignore `riders`, and take the start from `startPosition` and `zeroStart`.
    const RiderStart first = track.riders.empty() ? RiderStart{} : track.riders.front();
    JsonWriter json;
    json.object([&] {
        json.member("label", portable_text(track.label));
        json.member("creator", portable_text(track.creator));
        json.member("description", portable_text(track.description));
        json.member("duration", track.duration_frames);
        json.member("version", track::grid_names[static_cast<std::size_t>(track.rules.grid)]);
        write_song(json.key("audio"), track.song);
        if (track.rules.program != Program::web) write_desktop_rules(json, track);
        write_point(json, "startPosition", first.position);
        if (first.velocity == Vec2{}) json.member("zeroStart", true);
        json.key("riders").list_of_objects(track.riders, [&](const RiderStart& rider) { write_rider(json, rider); });
        json.key("layers").list_of_objects(track.layers, [&](const Layer& layer) { write_layer(json, layer); });
        json.member("script", portable_text(track.script));
        if (track.choreography) track::write_choreography(json.key("sledsong"), *track.choreography);
        // Without riders, a colour would have the file taken for a desktop program's.
        if (!track.riders.empty()) track::write_background(json, track);
        json.verbatim(track.kept);
        json.key("lines").list_of_objects(track.lines, [&](const Line& line) {
            json.pass_on(take);
            write_line(json, line);
            if (const auto kept = track.kept_by_line.find(line.id); kept != track.kept_by_line.end())
                json.verbatim(kept->second);
        });
    });
    take(std::move(json).finish());
}

}  // namespace sledsong
