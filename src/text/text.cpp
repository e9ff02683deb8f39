#include "text/text.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace sledsong::text {
namespace {

constexpr std::size_t max_name_characters = 120;
constexpr std::size_t max_character_bytes = 4;

bool is_control(std::uint32_t character) { return character < 0x20 || (character >= 0x7F && character <= 0x9F); }

}  // namespace

std::string printable(std::string_view bytes) {
    bytes = bytes.substr(0, max_name_characters * max_character_bytes);
    std::string valid;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid));

    std::string shown;
    auto next = valid.cbegin();
    for (std::size_t count = 0; count < max_name_characters && next != valid.cend(); ++count) {
        const std::uint32_t character = utf8::unchecked::next(next);
        if (!is_control(character)) utf8::unchecked::append(character, std::back_inserter(shown));
    }
    return std::string(trimmed(shown));
}

std::string printable_piece(std::string_view bytes) {
    std::string valid;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid));
    std::string shown;
    for (auto next = valid.cbegin(); next != valid.cend();) {
        const std::uint32_t character = utf8::unchecked::next(next);
        const bool blank = character == ' ' || character == '\t' || character == '\r' || character == '\n';
        if (blank && !shown.ends_with(' ')) shown += ' ';
        if (!blank && !is_control(character)) utf8::unchecked::append(character, std::back_inserter(shown));
    }
    return shown;
}

std::vector<std::string_view> rows_of(std::string_view text) {
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        const std::string_view row = rows.emplace_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(std::min(text.size(), row.size() + (text.substr(row.size()).starts_with("\r\n") ? 2 : 1)));
    }
    return rows;
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

bool is_legible(std::string_view text) { return text.find("\uFFFD") == std::string_view::npos; }

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

}  // namespace sledsong::text
