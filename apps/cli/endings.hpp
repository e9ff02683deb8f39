#pragma once

#include <optional>
#include <string>

#include "sledsong/result.hpp"

namespace sledsong::cli {

/// What a file's name says that it holds.
enum class Contents { track, cue_sheet, video, picture, model, midi, sound, other };

/// What the name's ending means and which command makes that, if it is well known and means something else.
[[nodiscard]] std::optional<Error> check_ending(const std::string& path, Contents written);

/// For a name whose ending the command cannot write: the rule, and the command that can, if there is one.
Error wrong_ending(const std::string& path, std::string_view allowed);

}  // namespace sledsong::cli
