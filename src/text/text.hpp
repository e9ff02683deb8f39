#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sledsong::text {

/// A name from a file, made fit to show: valid UTF-8 of bounded length, trimmed, with no control characters.
/// Bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view bytes);

/// The same for a piece of a longer text, which keeps its spaces. Each run of blanks becomes one.
std::string printable_piece(std::string_view bytes);

/// Without a byte order mark. Each may end in CR, LF or both.
std::vector<std::string_view> rows_of(std::string_view text);

bool is_utf8(std::string_view bytes);

/// Whether `printable` found all of it to be UTF-8.
bool is_legible(std::string_view text);

/// Changes only ASCII letters, so it needs no locale.
std::string lower_case(std::string_view text);

/// Without the spaces at either end.
std::string_view trimmed(std::string_view text);

/// Both of those, for a word that was typed.
inline std::string folded(std::string_view text) { return lower_case(trimmed(text)); }

}  // namespace sledsong::text
