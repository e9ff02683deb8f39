#include "track/choreography_json.hpp"

#include <fmt/core.h>

#include "settings/values.hpp"
#include "text/text.hpp"
#include "track/cue_kinds.hpp"
#include "track/limits.hpp"
#include "track/music_json.hpp"

namespace sledsong::track {
namespace {

constexpr int block_format = 1;

settings::Value setting_value(const json::Field& field, settings::Kind kind) {
    if (const auto* on = field.peek<bool>()) return *on;
    if (const auto* number = field.peek<double>()) return *number;
    return kind == settings::Kind::choice ? text::folded(field.text()) : field.text();
}

Settings read_settings(const json::Field& object) {
    Settings chosen;
    if (!object.given()) return chosen;
    for (const settings::Setting& setting : settings::table()) {
        const json::Field field = object[setting.key];
        if (!field.given()) continue;
        const settings::Value value = setting_value(field, setting.kind);
        if (allows(setting, value)) {
            setting.member.put(chosen, value);
        } else {
            field.expect(allowed_text(setting));
        }
    }
    return chosen;
}

void write_settings(json::JsonWriter& json, const Settings& chosen) {
    for (const settings::Setting& setting : settings::table()) {
        const settings::Value value = setting.member.get(chosen);
        if (const auto* on = std::get_if<bool>(&value)) json.member(setting.key, *on);
        if (const auto* number = std::get_if<double>(&value)) json.member(setting.key, *number);
        if (const auto* text = std::get_if<std::string>(&value)) json.member(setting.key, portable_text(*text));
    }
}

std::vector<Cue> read_cues(const json::Field& list) {
    std::vector<Cue> cues;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const json::Field cue = list.at(i);
        const std::optional<CueKind> kind = cue_kind_named(cue["kind"].text());
        if (!kind) continue;
        cues.push_back({.kind = *kind,
                        .rider = cue["rider"].whole_number_or(0),
                        .frame = cue["frame"].whole_number(0, most_frames),
                        .end_frame = cue["endFrame"].given() ? cue["endFrame"].whole_number(0, most_frames) : 0,
                        .line = cue["line"].whole_number_or(0),
                        .pitch = cue["pitch"].given() ? cue["pitch"].whole_number(0, 127) : -1,
                        .move = cue["move"].text_or_empty()});
    }
    return cues;
}

std::vector<Section> read_sections(const json::Field& list) {
    std::vector<Section> sections;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const json::Field section = list.at(i);
        sections.push_back({section["frame"].whole_number(0, most_frames), section["label"].text_or_empty()});
    }
    return sections;
}

std::optional<CueKind> kind_in(const json::Field& field) {
    const std::optional<CueKind> kind = draft_kind_named(field.text());
    if (!kind) field.expect("a kind of cue");
    return kind;
}

}  // namespace

std::vector<DraftCue> read_draft(const json::Field& list) {
    constexpr double latest_seconds = 1e9;
    std::vector<DraftCue> cues;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const json::Field cue = list.at(i);
        cues.push_back(
            {.seconds = cue["time"].number(0, latest_seconds),
             .kind = kind_in(cue["kind"]).value_or(CueKind::landing),
             .rider = cue["rider"].whole_number_or(0),
             .strength = cue["strength"].given() ? std::optional(cue["strength"].number(0, 1)) : std::nullopt,
             .move = cue["move"].given() ? kind_in(cue["move"]) : std::nullopt});
    }
    return cues;
}

void write_draft(json::JsonWriter& json, const std::vector<DraftCue>& cues) {
    json.list_of_objects(cues, [&](const DraftCue& cue) {
        json.member("time", cue.seconds);
        json.member("kind", name_of(cue.kind));
        json.member("rider", cue.rider);
        if (cue.strength) json.member("strength", *cue.strength);
        if (cue.move) json.member("move", name_of(*cue.move));
    });
}

std::vector<Direction> read_direction_list(const json::Field& list) {
    constexpr double latest_seconds = 1e9;
    std::vector<Direction> directions;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const json::Field each = list.at(i);
        directions.push_back(
            {.from_seconds = each["from"].number(0, latest_seconds),
             .to_seconds = each["to"].given() ? std::optional(each["to"].number(0, latest_seconds)) : std::nullopt,
             .word = each["word"].text(),
             .value = each["value"].text_or_empty(),
             .line = each["line"].whole_number_or(0)});
    }
    return directions;
}

void write_direction_members(json::JsonWriter& json, const Direction& direction) {
    json.member("from", direction.from_seconds);
    if (direction.to_seconds) json.member("to", *direction.to_seconds);
    json.member("word", portable_text(direction.word));
    if (!direction.value.empty()) json.member("value", portable_text(direction.value));
}

void write_sections(json::JsonWriter& json, const std::vector<Section>& sections) {
    json.list_of_objects(sections, [&](const Section& section) {
        json.member("frame", section.frame);
        json.member("label", portable_text(section.label));
    });
}

Choreography read_choreography(const json::Field& block) {
    constexpr double furthest_start_seconds = 1e9;
    if (const int format = block["format"].whole_number(); format != block_format) {
        block["format"].refuse(fmt::format("is {}, and this version reads only {}", format, block_format));
    }
    Choreography choreography{
        .music_start_seconds = block["musicStart"].number(-furthest_start_seconds, furthest_start_seconds),
        .settings = read_settings(block["settings"]),
        .cues = read_cues(block["cues"]),
        .missed = read_cues(block["missed"])};
    if (block["edits"].given()) choreography.edited_cues = read_draft(block["edits"]);
    if (block["sections"].given()) choreography.sections = read_sections(block["sections"]);
    choreography.directions = read_direction_list(block["directions"]);
    const json::Field voices = block["voices"];
    for (std::size_t i = 0; i < voices.list_size(); ++i) choreography.voices.push_back(voices.at(i).text());
    choreography.music = read_shown_music(block["music"]);
    choreography.unknown_cues = static_cast<int>(block["cues"].list_size() - choreography.cues.size());
    return choreography;
}

void write_choreography(json::JsonWriter& json, const Choreography& choreography) {
    const auto write_cue = [&](const Cue& cue) { write_cue_members(json, cue); };
    json.object([&] {
        json.member("format", block_format);
        json.member("musicStart", choreography.music_start_seconds);
        json.key("settings").object([&] { write_settings(json, choreography.settings); });
        json.key("cues").list_of_objects(choreography.cues, write_cue);
        json.key("missed").list_of_objects(choreography.missed, write_cue);
        if (!choreography.sections.empty()) write_sections(json.key("sections"), choreography.sections);
        if (choreography.edited_cues) write_draft(json.key("edits"), *choreography.edited_cues);
        if (!choreography.directions.empty()) {
            json.key("directions").list_of_objects(choreography.directions, [&](const Direction& each) {
                write_direction_members(json, each);
            });
        }
        if (!choreography.voices.empty())
            json.key("voices").list(choreography.voices,
                                    [&](const std::string& each) { json.value(portable_text(each)); });
        if (choreography.music != ShownMusic{}) write_shown_music(json.key("music"), choreography.music);
    });
}

void write_cue_members(json::JsonWriter& json, const Cue& cue) {
    json.member("kind", name_of(cue.kind));
    json.member("rider", cue.rider);
    json.member("frame", cue.frame);
    if (is_set_piece(cue.kind)) json.member("endFrame", cue.end_frame);
    if (cue.line != 0) json.member("line", cue.line);
    if (cue.pitch >= 0) json.member("pitch", cue.pitch);
    if (!cue.move.empty()) json.member("move", portable_text(cue.move));
}

std::string portable_text(std::string text) {
    if (text.ends_with('\\')) text += ' ';
    return text;
}

}  // namespace sledsong::track
