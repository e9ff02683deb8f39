#include "track/desktop_fields.hpp"

#include <algorithm>
#include <array>

#include "track/limits.hpp"
#include "track/physics_words.hpp"

namespace sledsong::track {
namespace {

constexpr auto gravity_keys = std::to_array<std::string_view>({"xGravity", "yGravity", "gravityWellSize"});
constexpr auto background_keys = std::to_array<std::string_view>({"bgR", "bgG", "bgB"});
constexpr std::array paper_levels{244, 245, 249};

/// What `read` makes of the fields that the track keeps.
auto from_kept(const Track& track, const auto& read) {
    const Result<json::Json> parsed = json::parse_json("{" + track.kept + "}");
    const json::Json none{json::Json::Object{}};
    std::optional<Error> unheeded;
    return read(json::Field(parsed ? *parsed : none, unheeded));
}

}  // namespace

Rules with_desktop_gravity(const json::Field& root, Rules rules) {
    const auto read = [&](std::string_view key, double usual, double least, double most) {
        return root[key].given() ? root[key].number(least, most) : usual;
    };
    rules.gravity = {as_single(read("xGravity", 0, -most_gravity, most_gravity)),
                     as_single(read("yGravity", 1, -most_gravity, most_gravity))};
    rules.gravity_well_px = read("gravityWellSize", rules.gravity_well_px, 0, deepest_gravity_well_px);
    return rules;
}

void change_rules(Track& track, Rules rules) {
    const Rules& before = track.rules;
    if (rules.program != Program::desktop) {
        rules = {rules.program, rules.grid};
        if (before.gravity != rules.gravity || before.gravity_well_px != rules.gravity_well_px) {
            json::JsonWriter kept;
            kept.verbatim(track.kept);
            write_gravity(kept, before);
            track.kept = std::move(kept).fragment();
        }
    } else if (before.program != Program::desktop) {
        rules = from_kept(track, [&](const json::Field& kept) { return with_desktop_gravity(kept, rules); });
        track.kept = from_kept(track, [](const json::Field& kept) { return kept.members_but(gravity_keys); });
    }
    track.rules = rules;
}

void write_gravity(json::JsonWriter& json, const Rules& rules) {
    json.member("xGravity", rules.gravity.x);
    json.member("yGravity", rules.gravity.y);
    json.member("gravityWellSize", rules.gravity_well_px);
}

bool ignores_gravity(const Track& track) {
    return from_kept(track, [](const json::Field& kept) { return with_desktop_gravity(kept, {}); }) != Rules{};
}

void write_background(json::JsonWriter& json, const Track& track) {
    const auto has_colour = [](const json::Field& kept) {
        return std::ranges::any_of(background_keys, [&](std::string_view key) { return kept[key].given(); });
    };
    if (from_kept(track, has_colour)) return;
    for (std::size_t i = 0; i < background_keys.size(); ++i) json.member(background_keys[i], paper_levels[i]);
}

std::span<const std::string_view> usual_background_keys(const json::Field& root) {
    const bool usual = std::ranges::equal(background_keys, paper_levels, [&](std::string_view key, int level) {
        const auto* number = root[key].peek<double>();
        return number != nullptr && *number == level;
    });
    return std::span(background_keys).first(usual ? background_keys.size() : 0);
}

}  // namespace sledsong::track
