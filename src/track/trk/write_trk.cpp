#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "track/trk/meta.hpp"
#include "track/trk/trk.hpp"

namespace sledsong::track {
namespace {

template <class Number>
void put(std::string& bytes, Number value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void put_point(std::string& bytes, Vec2 point) {
    put(bytes, point.x);
    put(bytes, point.y);
}

void put_short_text(std::string& bytes, std::string_view text) {
    put(bytes, static_cast<std::uint16_t>(text.size()));
    bytes += text;
}

void put_song(std::string& bytes, const SongLink& song) {
    const std::string text = fmt::format("{}\r\n{}", song.file_name, song.offset_seconds + 0.0);
    std::size_t length = text.size();
    for (; length >= 0x80; length >>= 7U) put(bytes, static_cast<std::uint8_t>(length | 0x80U));
    put(bytes, static_cast<std::uint8_t>(length));
    bytes += text;
}

std::uint8_t nearest_byte(double number, double least) {
    return static_cast<std::uint8_t>(std::clamp(std::round(number), least, 255.0));
}
std::uint8_t multiplier_byte(const Line& line) { return nearest_byte(line.multiplier, 0); }
std::uint8_t width_byte(const Line& line) { return nearest_byte(10 * line.width, 1); }

void put_line(std::string& bytes, const Line& line, const LineTriggers& triggers) {
    if (line.type == LineType::scenery) {
        put(bytes, trk_scenery);
        put(bytes, width_byte(line));
    } else {
        put<std::uint8_t>(bytes, (line.type == LineType::red ? trk_red : trk_plain) |
                                     (line.from_extended ? trk_from_extended : 0) |
                                     (line.to_extended ? trk_to_extended : 0) | (line.flipped ? trk_flipped : 0));
        if (line.type == LineType::red) put(bytes, multiplier_byte(line));
        const auto trigger = triggers.find(line.id);
        if (!triggers.empty()) put<std::uint8_t>(bytes, trigger != triggers.end());
        if (trigger != triggers.end()) {
            put(bytes, static_cast<float>(trigger->second.zoom));
            put(bytes, static_cast<std::int16_t>(trigger->second.frames));
        }
        put(bytes, line.id);
        if (line.from_extended || line.to_extended) put<std::int64_t>(bytes, -1);  // No neighbours.
    }
    put_point(bytes, line.from);
    put_point(bytes, line.to);
}

std::string features_of(const Track& track, const RiderStart& rider, const Meta& meta) {
    std::string list = "REDMULTIPLIER;SCENERYWIDTH;";
    if (track.rules.grid == GridVersion::v6_1) list += "6.1;";
    if (track.song) list += "SONGINFO;";
    if (!meta.triggers.empty()) list += "IGNORABLE_TRIGGER;";
    if (rider.velocity == Vec2{}) list += "ZEROSTART;";
    if (rider.remount != Remount::never) list += "REMOUNT;";
    if (track.rules.frictionless) list += "FRICTIONLESS;";
    return list;
}

std::vector<std::string> losses_of(const Track& track, const RiderStart& rider, const Meta& meta) {
    std::vector<std::string> lost;
    const auto lose = [&](bool held, std::string_view what) {
        if (held) lost.emplace_back(what);
    };
    const auto any_line = [&](auto test) { return std::ranges::any_of(track.lines, test); };
    lose(track.riders.size() > 1, "the riders after the first");
    lose(rider.velocity != Vec2{} && rider.velocity != RiderStart{}.velocity, "the start velocity");
    lose(rider.angle_degrees != 0, "the start angle");
    lose(track.rules.grid == GridVersion::v6_0, "the 6.0 grid");
    lose(any_line([](const Line& line) { return multiplier_byte(line) != line.multiplier; }),
         "multipliers other than whole ones from 0 to 255");
    lose(any_line([](const Line& line) { return width_byte(line) / 10.0 != line.width; }),
         "scenery widths other than tenths up to 25.5");
    lose(track.layers.size() > 1, "layers and their colours");
    lose(!track.label.empty() || !track.creator.empty() || !track.description.empty(),
         "the title, creator and description");
    lose(!track.script.empty(), "the script");
    lose(track.choreography.has_value(), "the cues and settings");
    lose(!track.kept_by_line.empty() || !rider.kept.empty(), "extra fields of lines and riders");
    lose(!meta.lost_fields.empty(), fmt::format("the fields {}", fmt::join(meta.lost_fields, ", ")));
    if (lost.empty()) return {};
    return {fmt::format("a .trk file cannot hold {}", fmt::join(lost, "; "))};
}

}  // namespace

ConvertedTrack write_trk(const Track& track, bool states_physics) {
    const RiderStart rider = track.riders.empty() ? RiderStart{} : track.riders.front();
    const Meta meta = meta_of(track, states_physics);
    std::string bytes = std::string(trk_magic) + '\1';
    put_short_text(bytes, features_of(track, rider, meta));
    if (track.song) put_song(bytes, *track.song);
    put_point(bytes, rider.position);
    put(bytes, static_cast<std::int32_t>(track.lines.size()));
    for (const Line& line : track.lines) put_line(bytes, line, meta.triggers);
    bytes += "META";
    put(bytes, static_cast<std::uint16_t>(meta.entries.size()));
    for (const std::string& entry : meta.entries) put_short_text(bytes, entry);
    return {std::move(bytes), losses_of(track, rider, meta)};
}

}  // namespace sledsong::track
