#pragma once

#include <string>
#include <vector>

#include "sledsong/result.hpp"
#include "sledsong/track.hpp"

namespace sledsong {

enum class TrackFormat { json, trk };

struct ConvertedTrack {
    std::string bytes;
    std::vector<std::string> losses;  ///< What the format cannot hold, and where its programs ride differently.
};

Result<ConvertedTrack> convert_track(Track track, TrackFormat format);

}  // namespace sledsong
