// The commands from which a page builds its controls and reads its address.

#include <utility>
#include <vector>

#include "buffers.hpp"
#include "directions/words.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "settings_json.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::wasm {
namespace {

std::string_view kind_name(settings::Kind kind) {
    switch (kind) {
    case settings::Kind::number: return "number";
    case settings::Kind::whole_number: return "wholeNumber";
    case settings::Kind::time: return "time";
    case settings::Kind::choice: return "choice";
    case settings::Kind::subset: return "subset";
    case settings::Kind::toggle: return "toggle";
    case settings::Kind::text: return "text";
    }
    return {};
}

std::vector<std::string_view> figure_names() {
    std::vector<std::string_view> names;
    for (const CueKind kind : set_piece_kinds) {
        if (stage::figure_for(kind).fills_passage) names.push_back(name_of(kind));
    }
    return names;
}

}  // namespace

SLEDSONG_EXPORT("settings_table") Status run_settings_table() {
    json::JsonWriter json;
    json.object([&] {
        json.key("settings").list_of_objects(settings::table(), [&](const settings::Setting& setting) {
            json.member("flag", setting.flag);
            json.member("key", setting.key);
            json.member("label", setting.label);
            json.member("kind", kind_name(setting.kind));
            json.member("least", setting.least);
            json.member("most", setting.most);
            json.member("zeroWord", setting.zero_word);
            json.key("choices").list(setting.choices);
            json.member("prominent", setting.prominent);
            json.member("help", setting.help);
        });
        json.key("figures").list(figure_names());
        json.key("directionWords").list_of_objects(directions::words(), [&](const directions::Word& word) {
            json.member("name", word.name);
            json.member("meaning", word.meaning);
            json.member("takesValue", word.needs_value());
        });
        json.key("presets").list_of_objects(settings::presets(), [&](const settings::Preset& preset) {
            json.member("name", preset.name);
            json.member("label", preset.label);
            write_typed_settings(json.key("values"), preset.settings);
        });
    });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("read_settings") Status run_read_settings() {
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    if (const auto fault = validate(*chosen)) return refused(*fault);
    json::JsonWriter json;
    write_typed_settings(json, *chosen);
    return replied(std::move(json).finish());
}

}  // namespace sledsong::wasm
