#pragma once

#include "sledsong/track.hpp"

namespace sledsong::track {

Result<Track> read_json_track(std::string_view text);

}  // namespace sledsong::track
