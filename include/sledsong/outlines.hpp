#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/line.hpp"

namespace sledsong {

/// One row of text in straight lines. It starts on the origin, with y downwards, in a font whose size is 1.
struct Outlines {
    std::vector<std::vector<Vec2>> strokes;
    std::string missing;  ///< The letters that are left out, as no font has their outlines.
};

/// Takes UTF-8.
using OutlineSource = std::function<Outlines(std::string_view text)>;

}  // namespace sledsong
