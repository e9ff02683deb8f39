#include "given_look.hpp"

#include <fmt/format.h>

#include "buffers.hpp"
#include "given_theme.hpp"
#include "json/field.hpp"
#include "theme/colour_text.hpp"

namespace sledsong::wasm {
namespace {

template <class Choice>
void read_choice(const json::Field& field, std::span<const std::string_view> names, Choice& choice,
                 std::optional<Error>& fault) {
    if (!field.given()) return;
    const auto found = std::ranges::find(names, field.text());
    if (found == names.end())
        fault = Error{fmt::format("a place must be one of {}", fmt::join(names, ", "))};
    else
        choice = static_cast<Choice>(found - names.begin());
}

}  // namespace

Result<scene::Look> given_look() {
    const Result<theme::SharedTheme> theme = given_theme();
    if (!theme) return theme.error();
    scene::Look look{*theme};
    const std::string text = take(look_in);
    const Result<json::Json> json = json::parse_json(text.empty() ? "{}" : text);
    if (!json) return json.error();
    std::optional<Error> fault;
    const json::Field given(*json, fault);
    for (const auto& [key, flag] : {std::pair("trail", &look.trail),
                                    {"strip", &look.strip},
                                    {"title", &look.title},
                                    {"fade", &look.fade},
                                    {"autoZoom", &look.auto_zoom},
                                    {"reducedMotion", &look.reduced_motion},
                                    {"credit", &look.credit},
                                    {"hasFace", &look.has_face},
                                    {"hasBackdrop", &look.has_backdrop}})
        *flag = given[key].flag_or(*flag);
    look.zoom = given["zoom"].number_or(1);
    read_choice(given["titlePlace"], scene::title_place_names, look.title_place, fault);
    read_choice(given["words"], scene::word_place_names, look.words, fault);
    if (given["keepsTitle"].flag_or(false)) look.title_span.to_seconds = 1e9;
    for (const theme::Role& role : theme::roles()) {
        const std::string typed = given["colours"][role.name].text_or_empty();
        if (typed.empty()) continue;
        const std::optional<Colour> colour = theme::colour_typed(typed);
        if (!colour) return Error{fmt::format("{} must be {}", role.name, theme::colour_wanted)};
        look.colours.emplace_back(role.colour, *colour);
    }
    if (fault) return *fault;
    return look;
}

}  // namespace sledsong::wasm
