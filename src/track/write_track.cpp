#include "sledsong/track.hpp"
#include "track/choreography_json.hpp"
#include "track/json_writer.hpp"

namespace sledsong {
namespace {

using track::JsonWriter;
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
}

void write_layer(JsonWriter& json, const Layer& layer) {
    json.member("id", layer.id);
    json.member("name", portable_text(layer.name));
    json.member("visible", layer.visible);
    json.member("editable", true);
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
    json.member("layer", line.layer);
}

std::size_t likely_bytes(const Track& track) {
    const std::size_t cues = track.choreography ? track.choreography->cues.size() : 0;
    return 4096 + 200 * track.lines.size() + 80 * cues;
}

}  // namespace

std::string write_track(const Track& track) {
    // The desktop programs ignore `riders`, and take the start from `startPosition` and `zeroStart`.
    const RiderStart first = track.riders.empty() ? RiderStart{} : track.riders.front();
    JsonWriter json(likely_bytes(track));
    json.object([&] {
        json.member("label", portable_text(track.label));
        json.member("creator", portable_text(track.creator));
        json.member("description", portable_text(track.description));
        json.member("duration", track.duration_frames);
        json.member("version", "6.2");
        json.key("audio").null();
        write_point(json, "startPosition", first.position);
        if (first.velocity == Vec2{}) json.member("zeroStart", true);
        json.key("riders").list_of_objects(track.riders, [&](const RiderStart& rider) { write_rider(json, rider); });
        json.key("layers").list_of_objects(track.layers, [&](const Layer& layer) { write_layer(json, layer); });
        json.member("script", portable_text(track.script));
        if (track.choreography) write_choreography(json.key("sledsong"), *track.choreography);
        json.key("lines").list_of_objects(track.lines, [&](const Line& line) { write_line(json, line); });
    });
    return std::move(json).finish();
}

}  // namespace sledsong
