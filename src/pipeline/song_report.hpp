#pragma once

#include <optional>
#include <string>

#include "listen/listening.hpp"

namespace sledsong::pipeline {

/// docs/commands.md lists its fields. The page gives no `heard`, so that a long song opens at once.
std::string song_json(const Song& song, const std::optional<listen::Listening>& heard = {});

}  // namespace sledsong::pipeline
