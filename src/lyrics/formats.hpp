#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "music/lyric_lines.hpp"

namespace sledsong::lyrics {

using Rows = std::span<const std::string_view>;

Result<std::vector<music::LooseLine>> read_lrc(Rows rows);

/// Whether a row is "time --> time", or is meant to be.
bool is_timing(std::string_view row);

/// SRT and WebVTT.
Result<std::vector<music::LooseLine>> read_subtitles(Rows rows);

}  // namespace sledsong::lyrics
