#pragma once

#include <string>

#include "sledsong/song.hpp"

namespace sledsong::pipeline {

/// docs/commands.md lists its fields.
std::string song_json(const Song& song);

}  // namespace sledsong::pipeline
