#pragma once

#include <string_view>
#include <vector>

#include "sledsong/result.hpp"
#include "sledsong/song.hpp"

namespace sledsong::listen {

/// For each part, whether `list`, the text of `--parts`, may take notes from it. An empty list names them all, and
/// `tune` all that have pitches.
Result<std::vector<bool>> choose_parts(const std::vector<Part>& parts, std::string_view list);

/// The notes that `list` names, in order of time and at least one. Those that nobody hears are left out, unless there
/// are no others. An error names the flag that gave the list.
Result<std::vector<Note>> notes_to_follow(const Song& song, std::string_view list, std::string_view flag = "--parts");

}  // namespace sledsong::listen
