#include "directions/line_scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/numbers.hpp"
#include "text/text.hpp"

namespace sledsong::directions {
namespace {

constexpr std::array spaces{" ", "\t", "\u00A0", "\u202F", "\u3000"};
constexpr std::array separators{",", ";", ":", "|", "[", "]", "(", ")", "*", "\u2022"};
constexpr std::array dashes{"-->",    "->",     "-",      "\u2010", "\u2011", "\u2012",
                            "\u2013", "\u2014", "\u2212", "..",     "\u2192"};
constexpr std::array double_quotes{"\"", "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"};
constexpr std::array single_quotes{"'", "\u2018", "\u2019", "\u201A"};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return (letter | ' ') >= 'a' && (letter | ' ') <= 'z'; }

/// Where the digits from `at` end.
std::size_t past_digits(std::string_view text, std::size_t at) {
    while (at < text.size() && is_digit(text[at])) ++at;
    return at;
}

}  // namespace

bool LineScanner::take(std::string_view text) {
    if (text::lower_case(rest_.substr(0, text.size())) != text) return false;
    rest_.remove_prefix(text.size());
    return true;
}

bool LineScanner::take_any(const auto& choices) {
    return std::ranges::any_of(choices, [&](std::string_view choice) { return take(choice); });
}

bool LineScanner::is_at_space() const { return rest_.empty() || LineScanner(*this).take_any(spaces); }

void LineScanner::skip_spaces() {
    while (take_any(spaces)) {
    }
}

void LineScanner::skip_separators() {
    while (take_any(spaces) || take_any(separators)) {
    }
}

bool LineScanner::take_dash() { return take_any(dashes); }

std::optional<double> LineScanner::take_time() {
    const auto goes_on = [&](std::size_t at, std::string_view marks) {
        return at + 1 < rest_.size() && marks.find(rest_[at]) != std::string_view::npos && is_digit(rest_[at + 1]);
    };
    std::size_t end = past_digits(rest_, 0);
    while (end > 0 && goes_on(end, ":")) end = past_digits(rest_, end + 1);
    // In "0:10,0:20" the comma parts two times.
    if (goes_on(end, end > 0 ? ".," : ".") && !goes_on(past_digits(rest_, end + 1), ":."))
        end = past_digits(rest_, end + 1);
    if (end == 0) return std::nullopt;
    std::string time(rest_.substr(0, end));
    std::ranges::replace(time, ',', '.');
    rest_.remove_prefix(end);
    LineScanner unit = *this;
    unit.skip_spaces();
    if (unit.take("s") && (unit.rest_.empty() || !is_letter(unit.rest_.front()))) *this = unit;
    return text::seconds_in(time);
}

std::string LineScanner::take_word() {
    std::string word;
    for (;;) {
        LineScanner after = *this;
        if (!rest_.empty() && (is_letter(rest_.front()) || rest_.front() == '_')) {
            word += rest_.front();
            rest_.remove_prefix(1);
        } else if (after.take_dash() && !after.rest_.empty() && is_letter(after.rest_.front())) {
            word += '-';
            *this = after;
        } else {
            break;
        }
    }
    LineScanner after = *this;
    const bool whole = is_at_space() || after.take_any(separators) || after.take_any(double_quotes) ||
                       after.take("=") || after.take("#");
    return whole && !word.empty() ? word : word + take_value();
}

std::optional<std::string> LineScanner::take_quoted() {
    const bool doubled = take_any(double_quotes);
    if (!doubled && !take_any(single_quotes)) return std::nullopt;
    const std::string_view inside = rest_;
    int depth = 1;
    for (bool after_space = false; !rest_.empty();) {
        const std::size_t length = inside.size() - rest_.size();
        if (!(doubled ? take_any(double_quotes) : take_any(single_quotes))) {
            after_space = is_at_space();
            rest_.remove_prefix(1);
            continue;
        }
        // One between two letters is an apostrophe.
        const bool word_follows = !rest_.empty() && (is_letter(rest_.front()) || is_digit(rest_.front()));
        depth += !word_follows ? -1 : after_space ? 1 : 0;
        if (depth == 0) return std::string(inside.substr(0, length));
    }
    return std::string(inside);
}

std::string LineScanner::take_value() {
    std::string value;
    for (; !is_at_space() && !rest_.starts_with(';'); rest_.remove_prefix(1)) value += rest_.front();
    return value;
}

std::string LineScanner::take_rest() { return std::string(std::exchange(rest_, {})); }

}  // namespace sledsong::directions
