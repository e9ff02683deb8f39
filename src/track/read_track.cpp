#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "sledsong/track.hpp"
#include "track/choreography_json.hpp"
#include "track/field.hpp"
#include "track/limits.hpp"
#include "track/line_reader.hpp"

namespace sledsong {
namespace {

using namespace std::string_view_literals;
using track::Field;
using track::Json;

/// What people hand over by mistake, known by its first bytes.
std::optional<Error> other_format(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> formats{{
        {"MThd", "this is a MIDI file, not a track"},
        {"RIFF", "this is a music file, not a track"},
        {"TRK\xF2", "this is a desktop .trk file, which Sledsong cannot read yet; save it from linerider.com as JSON"},
        {"\0\xBF"sv, "this is a Flash .sol file, which Sledsong cannot read; save it from linerider.com as JSON"},
        {"\xFF\xFE", "the text is UTF-16; save it as UTF-8"},
        {"\xFE\xFF", "the text is UTF-16; save it as UTF-8"},
    }};
    if (bytes.empty()) return Error{"the file is empty"};
    for (const auto& [magic, message] : formats) {
        if (bytes.starts_with(magic)) return Error{std::string(message)};
    }
    return std::nullopt;
}

Error rows_refused(std::string_view key) {
    return {fmt::format("its lines are in {}, which Sledsong cannot read yet; save it from linerider.com", key)};
}

void refuse_other_physics(const Field& root) {
    const std::string version = root["version"].text();
    if (version == "6.0" || version == "6.1") {
        root["version"].refuse(fmt::format("is {}, and Sledsong rides only 6.2 so far", version));
    } else if (version != "6.2") {
        root["version"].expect("\"6.2\"");
    }
    constexpr std::array<std::pair<std::string_view, double>, 3> usual{
        {{"xGravity", 0}, {"yGravity", 1}, {"gravityWellSize", 10}}};
    for (const auto& [key, value] : usual) {
        if (root[key].number_or(value) == value) continue;
        root[key].refuse(fmt::format("is not {}, and Sledsong cannot ride other values yet", value));
    }
}

Vec2 read_point(const Field& point) {
    using track::furthest_px;
    return {point["x"].number(-furthest_px, furthest_px), point["y"].number(-furthest_px, furthest_px)};
}

Remount read_remount(const Field& remountable) {
    if (const auto* on = remountable.peek<bool>()) return *on ? Remount::version_1 : Remount::never;
    return remountable.number_or(0) == 0 ? Remount::never : Remount::version_2;
}

RiderStart read_rider(const Field& rider) {
    if (rider["startAngle"].number_or(0) != 0) {
        rider["startAngle"].refuse("is not 0, and Sledsong cannot ride other start angles yet");
    }
    return {read_point(rider["startPosition"]), read_point(rider["startVelocity"]), read_remount(rider["remountable"])};
}

std::vector<RiderStart> read_riders(const Field& root) {
    const Field list = root["riders"];
    if (list.list_size() > track::most_riders) list.refuse(fmt::format("has over {} riders", track::most_riders));
    std::vector<RiderStart> riders(std::min(list.list_size(), track::most_riders));
    for (std::size_t i = 0; i < riders.size(); ++i) riders[i] = read_rider(list.at(i));
    if (!riders.empty()) return riders;

    RiderStart rider{.position = read_point(root["startPosition"]), .remount = Remount::never};
    if (root["zeroStart"].flag_or(false)) rider.velocity = {};
    return {rider};
}

std::vector<Layer> read_layers(const Field& list) {
    constexpr int folder_type = 1;
    std::vector<Layer> layers;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const Field layer = list.at(i);
        if (layer["type"].whole_number_or(0) == folder_type) continue;
        layers.push_back({layer["id"].whole_number(), layer["name"].text_or_empty(), layer["visible"].flag_or(true)});
    }
    return layers;
}

int read_duration_frames(const Field& duration) {
    return duration.given() ? static_cast<int>(std::ceil(duration.number(0, track::most_frames))) : 0;
}

Result<Track> read_all_but_lines(const Json& json) {
    std::optional<Error> fault;
    const Field root(json, fault);
    refuse_other_physics(root);
    if (!root["linesArrayCompressed"].text_or_empty().empty()) return rows_refused("linesArrayCompressed");
    if (root["lines"].peek<Json::List>() == nullptr && root["linesArray"].peek<Json::List>() == nullptr) {
        root["lines"].expect("a list");
    }
    Track track{.label = root["label"].text_or_empty(),
                .creator = root["creator"].text_or_empty(),
                .description = root["description"].text_or_empty(),
                .script = root["script"].text_or_empty(),
                .duration_frames = read_duration_frames(root["duration"]),
                .riders = read_riders(root),
                .layers = read_layers(root["layers"])};
    if (root["sledsong"].given()) track.choreography = read_choreography(root["sledsong"]);
    if (fault) return *fault;
    return track;
}

}  // namespace

Result<Track> read_track(std::string_view bytes) {
    if (const auto mistake = other_format(bytes)) return *mistake;
    track::LineReader reader;
    const Result<Json> json =
        track::parse_json(bytes, {{"lines", [&](const Json& line) { return reader.take(line); }},
                                  {"linesArray", [](const Json& /*row*/) { return rows_refused("linesArray"); }}});
    if (!json) return json.error();
    Result<Track> track = read_all_but_lines(*json);
    if (!track) return track;
    Result<std::vector<Line>> lines = std::move(reader).finish();
    if (!lines) return lines.error();
    track->lines = *std::move(lines);
    return track;
}

}  // namespace sledsong
