#include "directions/checking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "directions/words.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong::directions {
namespace {

constexpr std::size_t most_directions = 1000;

std::optional<Error> spell_value(Direction& direction, const Word& word) {
    const std::string shown = text::printable(direction.value);
    if (word.verb == Verb::text) {
        if (shown.empty()) return Error{"text needs its words, as in: text \"Here it comes\""};
        if (shown.size() < text::trimmed(direction.value).size())
            return Error{"a text must be one line, of 120 characters at most"};
        direction.value = shown;
        return std::nullopt;
    }
    if (word.value == nullptr && !shown.empty()) return Error{fmt::format("{} takes no value", word.name)};
    if (shown.empty() && !word.needs_value()) return std::nullopt;
    const settings::Setting& setting = *word.value;
    std::string typed = shown.empty() && setting.kind == settings::Kind::toggle ? "on" : direction.value;
    if (setting.kind == settings::Kind::number) std::ranges::replace(typed, ',', '.');
    const Result<settings::Value> value = settings::value_typed(setting, typed);
    if (!value || typed.empty())
        return Error{fmt::format("{} must be {}, not \"{}\"", setting.flag, allowed_text(setting), shown)};
    direction.value = settings::text_of(*value);
    return std::nullopt;
}

std::optional<Error> spell(Direction& direction) {
    const Word* word = find_word(direction.word);
    if (word == nullptr) {
        return Error{fmt::format(R"(there is no word "{}"; the nearest is "{}")", text::printable(direction.word),
                                 nearest_word(direction.word))};
    }
    direction.word = word->name;
    if (word->verb == Verb::setting && word->value->whole_ride)
        return Error{fmt::format("{0} holds for the whole ride; give it as --{0}", word->name)};
    const double to_seconds = direction.to_seconds.value_or(direction.from_seconds);
    if (!(direction.from_seconds >= 0 && to_seconds <= end_seconds)) return Error{"a time must be from 0 to 24 hours"};
    if (!(to_seconds >= direction.from_seconds)) return Error{"the span ends before it begins"};
    if (to_seconds == direction.from_seconds) direction.to_seconds.reset();
    if (word->verb == Verb::land && direction.to_seconds) return Error{"land takes one time, not a span"};
    return spell_value(direction, *word);
}

/// Whole milliseconds, so that 1:02.3 and 62.3 are the same time.
double rounded(double seconds) { return std::round(seconds * 1000) / 1000; }

/// As `1:07.25`, with no more digits than it needs.
std::string time_text(double seconds) {
    const auto thousandths = std::llround(std::max(seconds, 0.0) * 1000);
    std::string text = fmt::format("{}:{:02}.{:03}", thousandths / 60'000, thousandths / 1000 % 60, thousandths % 1000);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

Result<std::vector<Direction>> checked(std::vector<Direction> all) {
    if (all.size() > most_directions)
        return Error{fmt::format("there are more directions than the limit of {}", most_directions)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        Direction& direction = all[i];
        direction.from_seconds = rounded(direction.from_seconds);
        if (direction.to_seconds) direction.to_seconds = rounded(*direction.to_seconds);
        const std::optional<Error> fault = spell(direction);
        if (!fault) continue;
        return Error{direction.line > 0 ? fmt::format("line {}: {}", direction.line, fault->message)
                                        : fmt::format("direction {}: {}", i + 1, fault->message)};
    }
    std::ranges::stable_sort(all, {}, &Direction::from_seconds);
    return all;
}

std::string place_of(const Direction& direction) {
    const std::string until = !direction.to_seconds                  ? ""
                              : *direction.to_seconds == end_seconds ? "-end"
                                                                     : "-" + time_text(*direction.to_seconds);
    return fmt::format("{}{}{} {}", direction.line > 0 ? fmt::format("line {}, ", direction.line) : "",
                       time_text(direction.from_seconds), until, text_of(direction));
}

}  // namespace sledsong::directions
