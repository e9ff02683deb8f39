#include "settings/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "settings/subset.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

namespace sledsong::settings {
namespace {

Value toggle_in(const std::string& word) {
    if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
    if (word == "off" || word == "false" || word == "no" || word == "0") return false;
    return {};
}

Value value_in(std::string_view text, Kind kind) {
    std::string word = text::folded(text);
    if (word.empty()) return {};
    switch (kind) {
    case Kind::number:
    case Kind::whole_number: return text::number_in(word);
    case Kind::time: return text::seconds_in(word);
    case Kind::choice:
    case Kind::subset: return word;
    case Kind::toggle: return toggle_in(word);
    case Kind::text: return std::string(text);
    }
    return {};
}

}  // namespace

bool allows(const Setting& setting, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const bool open = std::holds_alternative<std::monostate>(value);
    const bool in_range = number != nullptr && *number >= setting.least && *number <= setting.most;
    switch (setting.kind) {
    case Kind::number: return in_range || (!setting.zero_word.empty() && value == Value(0.0));
    case Kind::whole_number: return in_range && *number == std::floor(*number);
    case Kind::time: return in_range || open;
    case Kind::choice: return text != nullptr && std::ranges::count(setting.choices, *text) > 0;
    case Kind::subset: return text != nullptr && read_subset(*text, setting.choices);
    case Kind::toggle: return std::holds_alternative<bool>(value);
    case Kind::text: return text != nullptr || open;
    }
    return false;
}

std::string allowed_text(const Setting& setting) {
    const auto& choices = setting.choices;
    switch (setting.kind) {
    case Kind::number:
        return fmt::format("{}{}a number from {} to {}", setting.zero_word,
                           setting.zero_word.empty() ? "" : " (0), or ", setting.least, setting.most);
    case Kind::whole_number: return fmt::format("a whole number from {} to {}", setting.least, setting.most);
    case Kind::time: return fmt::format("seconds or M:SS, from {} to {} s", setting.least, setting.most);
    case Kind::choice:
        return fmt::format("{} or {}", fmt::join(choices.first(choices.size() - 1), ", "), choices.back());
    case Kind::subset: return fmt::format("all, none, or any of {}", fmt::join(choices, ", "));
    case Kind::toggle: return "on or off";
    case Kind::text: return "text";
    }
    return {};
}

std::string text_of(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    return {};
}

Result<Value> value_typed(const Setting& setting, std::string_view text) {
    const bool zero = !setting.zero_word.empty() && text::folded(text) == setting.zero_word;
    Value value = zero ? Value(0.0) : value_in(text, setting.kind);
    if (!allows(setting, value)) {
        const std::string wrong =
            setting.kind == Kind::subset ? read_subset(text, setting.choices).error().message : std::string(text);
        return Error{fmt::format("--{} must be {}, not \"{}\"", setting.flag, allowed_text(setting), wrong)};
    }
    return value;
}

std::optional<Error> assign(Settings& settings, const Setting& setting, std::string_view text) {
    const Result<Value> value = value_typed(setting, text);
    if (!value) return value.error();
    setting.member.put(settings, *value);
    return std::nullopt;
}

}  // namespace sledsong::settings
