#include "settings_json.hpp"

#include <fmt/core.h>

#include "json/field.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"

namespace sledsong::wasm {
namespace {

std::string as_typed(const json::Field& field) {
    if (const auto* on = field.peek<bool>()) return settings::text_of(*on);
    if (const auto* number = field.peek<double>()) return settings::text_of(*number);
    return field.text();
}

}  // namespace

Result<Settings> read_typed_settings(std::string_view json_text) {
    const Result<json::Json> json = json::parse_json(json_text);
    if (!json) return Error{"the settings: " + json.error().message};
    std::optional<Error> fault;
    const json::Field object(*json, fault);
    const auto* members = object.peek<json::Json::Object>();
    if (members == nullptr) return Error{"the settings must be a JSON object"};

    Result<Settings> chosen = settings::preset_named(object["preset"].given() ? object["preset"].text() : "default");
    if (fault) return *fault;
    if (!chosen) return chosen;
    for (const json::JsonMember& member : *members) {
        if (member.key == "preset") continue;
        const settings::Setting* setting = settings::find_by_key(member.key);
        if (setting == nullptr) return Error{fmt::format("there is no setting {}", json::json_string(member.key))};
        const json::Field field = object[member.key];
        if (!field.given()) continue;
        const std::string text = as_typed(field);
        if (!fault) fault = assign(*chosen, *setting, text);
        if (fault) return *fault;
    }
    return chosen;
}

void write_typed_settings(json::JsonWriter& json, const Settings& chosen) {
    json.object([&] {
        for (const settings::Setting& setting : settings::table())
            json.member(setting.key, settings::text_of(setting.member.get(chosen)));
    });
}

}  // namespace sledsong::wasm
