#pragma once

#include <string>
#include <string_view>

namespace sledsong::lyrics {

/// A subtitle's words without its styles, and with its entities spelt out. What only looks like a tag, as <3 does,
/// stays.
std::string without_markup(std::string_view text);

}  // namespace sledsong::lyrics
