#pragma once

#include <functional>
#include <string_view>

#include "sledsong/track.hpp"

namespace sledsong::track {

/// The bytes of `write_track`, a piece at a time.
void write_pieces(const Track& track, const std::function<void(std::string_view)>& take);

}  // namespace sledsong::track
