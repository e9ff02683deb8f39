#include "sheet/cells.hpp"

#include <algorithm>
#include <cmath>

#include "text/numbers.hpp"
#include "text/text.hpp"
#include "track/cue_kinds.hpp"

namespace sledsong::sheet {
namespace {

/// Where there is both a point and a comma, the first groups thousands.
std::string with_decimal_point(std::string_view cell) {
    std::string text = text::folded(cell);
    const std::size_t point = text.find('.');
    const std::size_t comma = text.find(',');
    const auto [first, last] = std::minmax(point, comma);
    if (last != std::string::npos && last == first + 4) text.erase(first, 1);
    std::ranges::replace(text, ',', '.');
    return text;
}

std::optional<double> finite(double number) { return std::isfinite(number) ? std::optional(number) : std::nullopt; }

}  // namespace

std::string word_in(std::string_view cell) {
    std::string word = text::folded(cell);
    std::erase_if(word, [](char letter) { return letter < 'a' || letter > 'z'; });
    return word;
}

bool is_blank(std::string_view cell) {
    const std::string text = text::folded(cell);
    return text.empty() || text == "-" || text == "none" || text == "null" || text == "na" || text == "n/a";
}

std::optional<double> number_in(std::string_view cell) {
    const bool percent = cell.ends_with('%');
    if (percent) cell.remove_suffix(1);
    return finite(text::number_in(with_decimal_point(cell)) / (percent ? 100 : 1));
}

std::optional<double> seconds_in(std::string_view cell) {
    if (cell.ends_with('s') || cell.ends_with('S')) cell.remove_suffix(1);
    return finite(text::seconds_in(with_decimal_point(cell)));
}

std::optional<CueKind> kind_in(std::string_view cell) { return track::draft_kind_named(word_in(cell)); }

}  // namespace sledsong::sheet
