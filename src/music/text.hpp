#pragma once

#include <string>
#include <string_view>

namespace sledsong::music {

/// A name from a file, made fit to show: valid UTF-8 of bounded length, trimmed, with no control characters.
/// Bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view bytes);

bool is_utf8(std::string_view bytes);

/// Whether `printable` found all of it to be UTF-8.
bool is_legible(std::string_view text);

/// Changes only ASCII letters, so it needs no locale.
std::string lower_case(std::string_view text);

/// Without the spaces at either end.
std::string_view trimmed(std::string_view text);

}  // namespace sledsong::music
