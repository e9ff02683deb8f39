#pragma once

#include "sledsong/convert.hpp"

namespace sledsong::cli {

std::optional<TrackFormat> format_named_by(const std::string& path);

/// Warns of what the format loses.
[[nodiscard]] std::optional<Error> save_track(Track track, TrackFormat format, const std::string& path);

}  // namespace sledsong::cli
