#pragma once

#include <string_view>

#include "scenery/drawing.hpp"

namespace sledsong::scenery {

/// The height of a capital in the units of `lettered`.
inline constexpr double capital_height = 21;

/// One row of UTF-8 text, from the origin rightwards along its baseline. Empty if the font lacks one of its letters.
Figure lettered(std::string_view text);

}  // namespace sledsong::scenery
