#include "theme/colour_text.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "music/text.hpp"

namespace sledsong::theme {
namespace {

/// With the values that CSS gives them.
constexpr auto colour_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"beige", "f5f5dc"},  {"black", "000000"},         {"blue", "0000ff"},      {"brown", "a52a2a"},
    {"coral", "ff7f50"},  {"crimson", "dc143c"},       {"cyan", "00ffff"},      {"gold", "ffd700"},
    {"gray", "808080"},   {"green", "008000"},         {"grey", "808080"},      {"indigo", "4b0082"},
    {"lime", "00ff00"},   {"magenta", "ff00ff"},       {"maroon", "800000"},    {"navy", "000080"},
    {"none", "00000000"}, {"olive", "808000"},         {"orange", "ffa500"},    {"pink", "ffc0cb"},
    {"purple", "800080"}, {"red", "ff0000"},           {"silver", "c0c0c0"},    {"skyblue", "87ceeb"},
    {"teal", "008080"},   {"transparent", "00000000"}, {"turquoise", "40e0d0"}, {"violet", "ee82ee"},
    {"white", "ffffff"},  {"yellow", "ffff00"},
});

}  // namespace

std::optional<Colour> colour_typed(std::string_view text) {
    std::string digits = music::lower_case(music::trimmed(text));
    for (const auto& [name, value] : colour_names) {
        if (digits == name) digits = value;
    }
    if (digits.starts_with('#') && digits.size() <= 5) {
        std::string doubled;
        for (const char digit : digits.substr(1)) doubled.append(2, digit);
        digits = doubled;
    }
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 6) digits += "ff";
    std::uint32_t rgba = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
    Colour colour = rgb(rgba >> 8);
    colour.alpha = static_cast<std::uint8_t>(rgba);
    return colour;
}

std::string hex_of(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }

}  // namespace sledsong::theme
