#pragma once

#include <string_view>
#include <vector>

#include "sledsong/result.hpp"
#include "sledsong/song.hpp"

namespace sledsong::cues {

/// For each part, whether `list`, the text of `--parts`, names it. An empty list names them all.
Result<std::vector<bool>> choose_parts(const std::vector<Part>& parts, std::string_view list);

}  // namespace sledsong::cues
