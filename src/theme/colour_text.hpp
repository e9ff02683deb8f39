#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "math/colour.hpp"

namespace sledsong::theme {

/// `#rgb` or `#rrggbb`, perhaps with alpha, or a name from CSS such as "gold". The # may be left out of six digits.
std::optional<Colour> colour_typed(std::string_view text);

inline constexpr std::string_view colour_wanted = "a colour, such as #ff8800 or gold";

/// As `#rrggbb`.
std::string hex_of(Colour colour);

}  // namespace sledsong::theme
