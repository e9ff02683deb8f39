#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "directions/checking.hpp"
#include "directions/line_scanner.hpp"
#include "directions/words.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong {
namespace {

using directions::find_word;
using directions::LineScanner;
using directions::Verb;
using directions::Word;

constexpr std::size_t most_bytes = std::size_t{1} << 20U;

/// The second time may follow a dash or "to", or stand in a column of its own.
std::optional<double> take_span_end(LineScanner& line) {
    LineScanner after = line;
    after.skip_separators();
    const bool joined = after.take_dash() || after.take("to ");
    after.skip_spaces();
    std::optional<double> end = after.take_time();
    if (!end && joined && text::lower_case(after.take_word()) == "end") end = directions::end_seconds;
    if (end) line = after;
    return end;
}

/// "double loop" is one word, and so is "new take".
std::string take_name(LineScanner& line) {
    std::string name = line.take_word();
    LineScanner after = line;
    after.skip_spaces();
    const std::string second = after.take_word();
    if (second.empty() || find_word(name + second) == nullptr) return name;
    line = after;
    return name + second;
}

std::string take_value_of(const std::string& name, LineScanner& line) {
    const Word* word = find_word(name);
    const bool is_switch = word != nullptr && word->value != nullptr && word->value->kind == settings::Kind::toggle;
    const bool needs_one = word != nullptr ? word->needs_value() && !is_switch : text::lower_case(name) == "size";
    line.skip_spaces();
    if (!line.take("=") && !needs_one) return {};
    line.skip_separators();
    if (const std::optional<std::string> quoted = line.take_quoted()) return *quoted;
    if (word != nullptr && word->verb == Verb::text) return line.take_rest();
    std::string value = line.is_done() ? "" : line.take_value();
    // A list may have a space after each comma.
    const bool lists = needs_one && word != nullptr && word->value->kind >= settings::Kind::subset;
    while (lists && value.ends_with(',')) {
        LineScanner after = line;
        after.skip_spaces();
        const std::string more = after.is_done() ? "" : after.take_value();
        if (more.empty() || more.find('=') != std::string::npos) break;
        value += more;
        line = after;
    }
    return value.erase(value.find_last_not_of(',') + 1);
}

bool ends_in_setting(std::string_view text) {
    const std::string_view last = text.substr(text.find_last_of(" \t") + 1);
    return last.find('=') != std::string_view::npos && find_word(last.substr(0, last.find('='))) != nullptr;
}

Result<std::vector<Direction>> directions_after(const Direction& when, LineScanner line) {
    std::vector<Direction> found;
    std::optional<std::string> size;
    for (line.skip_separators(); !line.is_done(); line.skip_separators()) {
        if (line.take_dash()) continue;
        Direction direction = when;
        direction.word = take_name(line);
        const std::string_view rest = line.rest();
        direction.value = take_value_of(direction.word, line);
        if (find_word(direction.word) == find_word("text") && text::trimmed(rest) == direction.value &&
            ends_in_setting(direction.value))
            return Error{"put a text's words in quotes, to tell them from what follows"};
        if (text::lower_case(direction.word) == "size") {
            size = direction.value;
        } else {
            found.push_back(std::move(direction));
        }
    }
    if (found.empty() && !size) return Error{"the time is followed by no word"};
    if (!size) return found;
    const auto figure = std::ranges::find_if(found, [](const Direction& each) {
        const Word* word = find_word(each.word);
        return word == nullptr || word->verb == Verb::figure;
    });
    if (figure == found.end() || size->empty()) return Error{"size goes with a figure, as in: loop size=2"};
    figure->value = *size;
    return found;
}

/// Whether a line with no time first could only be a title or a heading.
bool is_title(LineScanner line) {
    bool all_known = true;
    for (bool after_known = false; !line.is_done(); line.skip_separators()) {
        const std::string_view rest = line.rest();
        if (line.take_time() &&
            (after_known || rest.substr(0, rest.size() - line.rest().size()).find(':') != std::string_view::npos))
            return false;
        const std::string name = take_name(line);
        after_known = find_word(name) != nullptr;
        all_known = all_known && after_known;
        if (line.rest().starts_with('=') && after_known) return false;
    }
    return !all_known;
}

Result<std::vector<Direction>> directions_on(std::string_view text, int number, bool may_be_title) {
    LineScanner line(text);
    line.skip_separators();
    if (line.take("- ")) line.skip_spaces();
    if (line.is_done()) return std::vector<Direction>{};
    const std::string_view start = line.rest();
    const std::optional<double> from = line.take_time();
    if (!from && may_be_title && is_title(line)) return std::vector<Direction>{};
    if (!from)
        return Error{fmt::format("it must begin with a time, such as 0:30 or 0:30-0:45, not \"{}\"",
                                 text::printable(line.take_value()))};
    const std::string_view first = start.substr(0, start.size() - line.rest().size());
    if (first.find(',') != std::string_view::npos && first.find(':') == std::string_view::npos &&
        line.rest().starts_with(','))
        return Error{fmt::format("\"{}\" may be one time or two; write a decimal point, or a dash for a span", first)};
    const Direction when{.from_seconds = *from, .to_seconds = take_span_end(line), .line = number};
    const bool runs_on = !line.is_done() && std::isalpha(static_cast<unsigned char>(line.rest().front())) != 0 &&
                         std::isdigit(static_cast<unsigned char>(text[text.size() - line.rest().size() - 1])) != 0 &&
                         find_word(LineScanner(line).take_word()) == nullptr;
    if (std::isnan(*from) || std::isnan(when.to_seconds.value_or(0)) || runs_on)
        return Error{"a time must be seconds or M:SS"};
    return directions_after(when, line);
}

}  // namespace

Result<std::vector<Direction>> read_directions(std::string_view text) {
    if (text.size() > most_bytes)
        return Error{fmt::format("larger than the limit of {} MB for directions", most_bytes >> 20U)};
    if (!text::is_utf8(text) || text.find('\0') != std::string_view::npos)
        return Error{"it is not UTF-8 text; save it in that encoding"};
    std::vector<Direction> all;
    std::optional<Error> untimed;
    int number = 0;
    for (const std::string_view line : text::rows_of(text)) {
        ++number;
        const auto at_line = [&](const Error& error) {
            return Error{fmt::format("line {}: {}", number, error.message)};
        };
        const Result<std::vector<Direction>> found = directions_on(line, number, all.empty());
        if (!found) return at_line(found.error());
        all.insert(all.end(), found->begin(), found->end());
        if (!all.empty() || untimed) continue;
        if (const auto untitled = directions_on(line, number, false); !untitled) untimed = at_line(untitled.error());
    }
    // With nothing under it, it was no title.
    if (all.empty() && untimed) return *untimed;
    return directions::checked(std::move(all));
}

}  // namespace sledsong
