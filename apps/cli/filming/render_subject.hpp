#pragma once

#include <optional>

#include "commands.hpp"
#include "input.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::cli {

/// What there is to show.
struct Subject {
    Track track;
    std::optional<double> from_seconds;  ///< Of the ride, on one of its frames.
    std::optional<double> to_seconds;
    std::vector<std::vector<Vec2>> guides;  ///< If they were asked for.
};

/// Plans a song's track, or takes the track as it is.
Result<Subject> subject_of(SongOrTrack input, const Settings& chosen, const Edits& edits, const RenderRequest& request);

}  // namespace sledsong::cli
