#pragma once

#include <optional>

#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"

namespace sledsong::stage {

/// Sets the excerpt so that it fills `--length`, with the opening before it and time for the ending after. It begins
/// with a phrase and ends with one, where the music allows. Cutting again what has been cut changes nothing.
[[nodiscard]] std::optional<Error> cut_to_length(const Song& song, Settings& settings);

}  // namespace sledsong::stage
