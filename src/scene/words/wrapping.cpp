#include "scene/words/wrapping.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::scene {
namespace {

/// Whether the letter here is an accent or a part of an emoji, or follows a joiner, and so belongs to the one before.
bool clings(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    const bool is_flag_half =
        rest.starts_with("\xF0\x9F\x87") && at >= 4 && text.substr(at - 4).starts_with("\xF0\x9F\x87");
    return !starts_letter(rest.front()) || rest.front() == '\xCC' || rest.starts_with("\uFE0F") ||
           rest.starts_with("\u200D") || text.substr(0, at).ends_with("\u200D") ||
           (rest.starts_with("\xF0\x9F\x8F") && rest.substr(3) >= "\xBB") || is_flag_half;
}

double width_of_letter(char byte) {
    constexpr unsigned char first_wide_byte = 0xe3;
    constexpr unsigned char first_emoji_byte = 0xf0;
    if (!starts_letter(byte)) return 0;
    if (static_cast<unsigned char>(byte) >= first_emoji_byte) return 1.25;
    if (static_cast<unsigned char>(byte) >= first_wide_byte) return 1;
    if (std::string_view(" iljtfr.,!'").find(byte) != std::string_view::npos) return 0.37;
    return (byte >= 'A' && byte <= 'Z') || byte == 'm' || byte == 'w' ? 0.8 : 0.64;
}

/// The first place between letters at which the text is so wide.
std::size_t place_past(std::string_view text, double width) {
    std::size_t at = 0;
    for (double passed = 0; at < text.size() && (at == 0 || passed < width || clings(text, at)); ++at)
        passed += width_of_letter(text[at]);
    return at;
}

}  // namespace

double likely_width_of(std::string_view text) {
    double width = 0;
    for (const char byte : text) width += width_of_letter(byte);
    return width;
}

std::size_t first_word_bytes(std::string_view text) {
    constexpr double longest_word = 13;
    const std::size_t word = std::min(text.find(' '), text.size() - 1) + 1;
    const bool ideographic = width_of_letter(text.front()) == 1;
    if (!ideographic && likely_width_of(text.substr(0, word)) <= longest_word) return word;
    const std::size_t bytes = place_past(text, ideographic ? 1 : 2);
    return bytes + 1 >= word ? word : bytes;
}

std::vector<std::string_view> wrapped(std::string_view text, double most_width) {
    std::vector<std::string_view> rows;
    while (likely_width_of(text) > most_width && !text.empty()) {
        const std::size_t cut = place_past(text, likely_width_of(text) / std::ceil(likely_width_of(text) / most_width));
        const std::size_t after = text.find(' ', cut);
        const std::size_t before = text.rfind(' ', cut);
        const bool fits = after != std::string_view::npos && likely_width_of(text.substr(0, after)) <= most_width;
        const std::size_t space =
            fits && (before == std::string_view::npos || after - cut <= cut - before + 1) ? after : before;
        rows.push_back(text.substr(0, space == std::string_view::npos ? cut : space));
        text.remove_prefix(space == std::string_view::npos ? cut : space + 1);
    }
    if (!text.empty()) rows.push_back(text);
    return rows;
}

}  // namespace sledsong::scene
