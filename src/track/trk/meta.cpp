#include "track/trk/meta.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "json/field.hpp"
#include "json/writer.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "track/limits.hpp"
#include "track/physics_words.hpp"

namespace sledsong::track {
namespace {

/// Each as META and as JSON spell it.
constexpr auto shown_numbers =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"STARTZOOM", "startZoom"},
                                                                  {"BGCOLORR", "bgR"},
                                                                  {"BGCOLORG", "bgG"},
                                                                  {"BGCOLORB", "bgB"},
                                                                  {"LINECOLORR", "lineR"},
                                                                  {"LINECOLORG", "lineG"},
                                                                  {"LINECOLORB", "lineB"},
                                                                  {"SLEDSONGMUSICSTART", music_start_key}});

/// The values of a timed trigger, which come between its type and its frames. `type_starts` gives each type's.
constexpr auto trigger_values = std::to_array<std::string_view>(
    {"zoomTarget", "backgroundred", "backgroundgreen", "backgroundblue", "lineRed", "lineGreen", "lineBlue"});
constexpr auto type_starts = std::to_array<std::size_t>({0, 1, 4, 7});
constexpr double unused_value = -999;

/// The JSON field for entries that we do not know.
constexpr std::string_view other_entries_key = "trkMeta";

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
    }
    return pieces;
}

/// The desktop programs have written numbers with the decimal mark of their machine.
double meta_number(std::string_view text) {
    std::string digits = text::folded(text);
    std::ranges::replace(digits, ',', '.');
    return text::number_in(digits);
}

bool write_timed_trigger(json::JsonWriter& json, std::string_view item) {
    std::vector<double> numbers;
    std::ranges::transform(split(item, ':'), std::back_inserter(numbers), meta_number);
    if (numbers.empty() || !std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }))
        return false;
    if (numbers[0] != 0 && numbers[0] != 1 && numbers[0] != 2) return false;
    const auto type = static_cast<std::size_t>(numbers[0]);
    const std::size_t first = type_starts[type];
    const std::size_t end = type_starts[type + 1];
    if (numbers.size() != 3 + end - first) return false;
    json.object([&] {
        json.member("start", numbers[numbers.size() - 2]);
        json.member("end", numbers.back());
        json.member("triggerType", type);
        for (std::size_t i = 0; i < trigger_values.size(); ++i) {
            json.member(trigger_values[i], i >= first && i < end ? numbers[1 + i - first] : unused_value);
        }
    });
    return true;
}

std::string timed_trigger_item(const json::Field& trigger) {
    const auto type = static_cast<std::size_t>(trigger["triggerType"].whole_number(0, 2));
    std::string item = std::to_string(type);
    for (std::size_t i = type_starts[type]; i < type_starts[type + 1]; ++i)
        item += fmt::format(":{}", trigger[trigger_values[i]].number_or(0));
    return item + fmt::format(":{}:{}", trigger["start"].whole_number(), trigger["end"].whole_number());
}

enum class Entry { read, unknown, bad };

Entry read_entry(std::string_view key, std::string_view text, Track& track, json::JsonWriter& kept) {
    const double number = meta_number(text);
    const auto within = [&](double least, double most) {
        return number >= least && number <= most ? Entry::read : Entry::bad;
    };
    if (key == "XGRAVITY" || key == "YGRAVITY") {
        (key == "XGRAVITY" ? track.rules.gravity.x : track.rules.gravity.y) =
            as_single(std::clamp(number, -most_gravity, most_gravity));
        return within(-most_gravity, most_gravity);
    }
    if (key == "GRAVITYWELLSIZE") {
        track.rules.gravity_well_px = number;
        return within(0, deepest_gravity_well_px);
    }
    if (key == "SLEDSONGDURATION") {
        if (within(0, most_frames) == Entry::read) track.duration_frames = static_cast<int>(number);
        return within(0, most_frames);
    }
    if (key == "SLEDSONGPHYSICS") return set_physics(track, text) ? Entry::bad : Entry::read;
    if (key == "TRIGGERS") {
        bool sound = true;
        kept.key("gameTriggers").list(split(text, '&'), [&](std::string_view item) {
            sound = write_timed_trigger(kept, item) && sound;
        });
        return sound ? Entry::read : Entry::bad;
    }
    for (const auto& [meta_key, json_key] : shown_numbers) {
        if (key != meta_key) continue;
        kept.member(json_key, number);
        return std::isfinite(number) ? Entry::read : Entry::bad;
    }
    return Entry::unknown;
}

void add_rules(const Track& track, bool states_physics, std::vector<std::string>& entries) {
    const Rules& rules = track.rules;
    if (rules.gravity != Rules{}.gravity) {
        entries.push_back(fmt::format("XGRAVITY={}", static_cast<float>(rules.gravity.x)));
        entries.push_back(fmt::format("YGRAVITY={}", static_cast<float>(rules.gravity.y)));
    }
    if (rules.gravity_well_px != Rules{}.gravity_well_px)
        entries.push_back(fmt::format("GRAVITYWELLSIZE={}", rules.gravity_well_px));
    if (track.duration_frames > 0) entries.push_back(fmt::format("SLEDSONGDURATION={}", track.duration_frames));
    if (track.choreography)
        entries.push_back(fmt::format("SLEDSONGMUSICSTART={}", track.choreography->music_start_seconds));
    if (states_physics) entries.push_back("SLEDSONGPHYSICS=" + physics_of(track));
}

/// False if a .trk file has no place for it.
bool add_kept_field(const json::JsonMember& member, Meta& meta) {
    std::optional<Error> fault;
    const json::Field field(member.json, fault);
    Meta added;
    if (member.key == "gameTriggers") {
        std::vector<std::string> items(field.list_size());
        for (std::size_t i = 0; i < items.size(); ++i) items[i] = timed_trigger_item(field.at(i));
        if (!items.empty()) added.entries.push_back(fmt::format("TRIGGERS={}", fmt::join(items, "&")));
    } else if (member.key == "triggers") {
        for (std::size_t i = 0; i < field.list_size(); ++i) {
            const json::Field trigger = field.at(i);
            if (trigger["zoom"].flag_or(true))
                added.triggers[trigger["ID"].whole_number()] = {trigger["target"].number(0, 1e6),
                                                                trigger["frames"].whole_number(0, INT16_MAX)};
        }
    } else if (member.key == other_entries_key) {
        for (std::size_t i = 0; i < field.list_size(); ++i) added.entries.push_back(field.at(i).text());
    } else {
        const auto shown = std::ranges::find(std::span(shown_numbers), member.key,
                                             &std::pair<std::string_view, std::string_view>::second);
        if (shown == std::span(shown_numbers).end()) return false;
        added.entries.push_back(fmt::format("{}={}", shown->first, field.number_or(0)));
    }
    const bool too_long =
        std::ranges::any_of(added.entries, [](const std::string& entry) { return entry.size() > INT16_MAX; });
    if (fault || too_long || meta.entries.size() + added.entries.size() > INT16_MAX / 2) return false;
    meta.entries.insert(meta.entries.end(), added.entries.begin(), added.entries.end());
    meta.triggers.merge(added.triggers);
    return true;
}

}  // namespace

std::optional<Error> read_meta(std::span<const std::string_view> entries, const LineTriggers& triggers, Track& track) {
    json::JsonWriter kept;
    std::vector<std::string_view> others;
    for (const std::string_view entry : entries) {
        const std::size_t equals = std::min(entry.find('='), entry.size());
        const Entry outcome =
            read_entry(entry.substr(0, equals), entry.substr(std::min(equals + 1, entry.size())), track, kept);
        if (outcome == Entry::bad)
            return Error{
                fmt::format("the META entry {} is damaged or out of range", json::json_string(entry.substr(0, 60)))};
        if (outcome == Entry::unknown) others.push_back(entry);
    }
    if (!triggers.empty()) {
        kept.key("triggers").list_of_objects(triggers, [&](const auto& trigger) {
            kept.member("ID", trigger.first);
            kept.member("zoom", true);
            kept.member("target", trigger.second.zoom);
            kept.member("frames", trigger.second.frames);
        });
    }
    if (!others.empty()) kept.key(other_entries_key).list(others);
    kept.verbatim(track.kept);
    track.kept = std::move(kept).fragment();
    return std::nullopt;
}

Meta meta_of(const Track& track, bool states_physics) {
    Meta meta;
    const Result<json::Json> kept = json::parse_json("{" + track.kept + "}");
    for (const json::JsonMember& member :
         kept ? *std::get_if<json::Json::Object>(&kept->value) : json::Json::Object{}) {
        if (!add_kept_field(member, meta)) meta.lost_fields.push_back(json::json_string(member.key.substr(0, 40)));
    }
    add_rules(track, states_physics, meta.entries);
    return meta;
}

}  // namespace sledsong::track
