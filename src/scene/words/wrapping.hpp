#pragma once

#include <string_view>
#include <vector>

namespace sledsong::scene {

constexpr bool starts_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

/// In font sizes. Only a back end can measure text, and it shrinks a line that is wider than this.
double likely_width_of(std::string_view text);

/// The length of what is sung in one go: a word and its space or, in a script without spaces, a letter or a few.
std::size_t first_word_bytes(std::string_view text);

/// Rows of about one width, cut at spaces or, where there is none, between two letters.
std::vector<std::string_view> wrapped(std::string_view text, double most_width);

}  // namespace sledsong::scene
