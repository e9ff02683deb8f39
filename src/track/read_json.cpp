#include "track/read_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "track/choreography_json.hpp"
#include "track/desktop_fields.hpp"
#include "track/dialect.hpp"
#include "track/json_lines.hpp"
#include "track/limits.hpp"
#include "track/lz_string.hpp"

namespace sledsong::track {
namespace {

constexpr std::string_view packed_key = "linesArrayCompressed";
constexpr auto track_keys = std::to_array<std::string_view>(
    {"label", "creator", "description", "script", "duration", "version", "audio", "startPosition", "riders", "layers",
     "lines", "linesArray", packed_key, "sledsong", stated_physics_key});
constexpr auto rider_keys =
    std::to_array<std::string_view>({"startPosition", "startVelocity", "remountable", "startAngle"});
constexpr auto layer_keys = std::to_array<std::string_view>({"id", "name", "visible", "editable"});

/// Counting is far quicker than parsing up to the limit.
bool has_too_many_lines(std::string_view text) {
    constexpr std::size_t least_line_bytes = 14;
    if (text.size() < most_lines * least_line_bytes) return false;
    const auto count_of = [&](std::string_view mark) {
        std::size_t count = 0;
        for (std::size_t at = 0; count <= most_lines && (at = text.find(mark, at)) != std::string_view::npos; ++at)
            ++count;
        return count;
    };
    return count_of("x1\"") > most_lines || count_of("],[") >= most_lines;
}

Vec2 read_point(const json::Field& point) {
    return {point["x"].number(-furthest_px, furthest_px), point["y"].number(-furthest_px, furthest_px)};
}

Remount read_remount(const json::Field& remountable) {
    if (const auto* on = remountable.peek<bool>()) return *on ? Remount::version_1 : Remount::never;
    return remountable.number_or(0) == 0 ? Remount::never : Remount::version_2;
}

RiderStart read_rider(const json::Field& rider) {
    return {read_point(rider["startPosition"]), read_point(rider["startVelocity"]), read_remount(rider["remountable"]),
            rider["startAngle"].number_or(0), rider.members_but(rider_keys)};
}

std::vector<RiderStart> read_riders(const json::Field& root) {
    const json::Field list = root["riders"];
    if (list.list_size() > most_riders) list.refuse(fmt::format("has over {} riders", most_riders));
    std::vector<RiderStart> riders(std::min(list.list_size(), most_riders));
    for (std::size_t i = 0; i < riders.size(); ++i) riders[i] = read_rider(list.at(i));
    if (!riders.empty()) return riders;

    RiderStart rider{.position = read_point(root["startPosition"]), .remount = Remount::never};
    if (root["zeroStart"].flag_or(false)) rider.velocity = {};
    return {rider};
}

std::vector<Layer> read_layers(const json::Field& list) {
    std::vector<Layer> layers(list.list_size());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const json::Field layer = list.at(i);
        layers[i] = {layer["id"].whole_number(), layer["name"].text_or_empty(), layer["visible"].flag_or(true),
                     layer["editable"].flag_or(true), layer.members_but(layer_keys)};
    }
    return layers;
}

std::optional<SongLink> read_song(const json::Field& audio) {
    if (!audio.given()) return std::nullopt;
    const std::string path = audio["path"].text_or_empty();
    return SongLink{path.empty() ? audio["name"].text_or_empty() : path, audio["offset"].number_or(0)};
}

/// All that `write_track` would not give back by itself.
KeptFields fields_to_keep(const json::Field& root, const RiderStart& first) {
    std::vector<std::string_view> known(track_keys.begin(), track_keys.end());
    std::ranges::copy(usual_background_keys(root), std::back_inserter(known));
    // Beside `riders`, only the desktop programs heed it.
    if (first.velocity == Vec2{} || !root["zeroStart"].flag_or(false)) known.emplace_back("zeroStart");
    return root.members_but(known);
}

Track read_all_but_lines(const json::Field& root) {
    if (!root["linesArray"].given() && !root[packed_key].given() && root["lines"].peek<json::Json::List>() == nullptr)
        root["lines"].expect("a list");
    for (const std::string_view key : {"lines", "linesArray"}) root[key].list_size();
    const json::Field duration = root["duration"];
    Track track{.label = root["label"].text_or_empty(),
                .creator = root["creator"].text_or_empty(),
                .description = root["description"].text_or_empty(),
                .script = root["script"].text_or_empty(),
                .duration_frames = duration.given() ? static_cast<int>(std::ceil(duration.number(0, most_frames))) : 0,
                .riders = read_riders(root),
                .layers = read_layers(root["layers"]),
                .song = read_song(root["audio"])};
    track.kept = fields_to_keep(root, track.riders.front());
    if (track.riders.size() * track.duration_frames > most_rider_frames) {
        duration.refuse(fmt::format("times the number of riders is over the limit of {} frames", most_rider_frames));
    }
    read_rules(root, track);
    if (root["sledsong"].given()) track.choreography = read_choreography(root["sledsong"]);
    return track;
}

Result<LineList> unpack_rows(std::string_view packed) {
    Result<std::string> text = unpack_lz_string(packed);
    if (!text) return Error{fmt::format("{} {}", packed_key, text.error().message)};
    if (!text->starts_with('[')) return Error{fmt::format("{} does not hold a list", packed_key)};
    if (has_too_many_lines(*text)) return too_many_lines();
    LineList rows;
    const Result<json::Json> json =
        json::parse_json(text->insert(0, fmt::format("{{\"{}\":", packed_key)) += '}', {line_rows(packed_key, rows)});
    if (!json) return json.error();
    return rows;
}

}  // namespace

Result<Track> read_json_track(std::string_view text) {
    if (has_too_many_lines(text)) return too_many_lines();
    LineList objects;
    LineList rows;
    const Result<json::Json> json = json::parse_json(text, {line_objects(objects), line_rows("linesArray", rows)});
    if (!json) return json.error();
    std::optional<Error> fault;
    const json::Field root(*json, fault);
    Track track = read_all_but_lines(root);
    const std::string packed = root[packed_key].text_or_empty();
    if (fault) return *fault;
    if (!packed.empty()) {
        Result<LineList> unpacked = unpack_rows(packed);
        if (!unpacked) return unpacked.error();
        rows = *std::move(unpacked);
    }

    const bool in_rows = !rows.empty();
    fault = std::move(in_rows ? rows : objects)
                .move_to(track, track.rules.program == Program::web ? Repeats::last_stays : Repeats::refused);
    if (fault) return *fault;
    load_multipliers(root, in_rows, track);
    return track;
}

}  // namespace sledsong::track
