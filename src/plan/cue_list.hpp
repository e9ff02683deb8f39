#pragma once

#include <map>

#include "plan/search/ride.hpp"

namespace sledsong::plan {

/// As in `Plan`.
struct CueList {
    std::vector<Cue> made;
    std::vector<Cue> extras;
    std::vector<Cue> missed;
};

/// What the ride does of all that was asked, of what begins within the span. `pads` has each hit's line by its frame.
CueList list_cues(const Ride& ride, const std::map<int, std::int32_t>& pads, stage::Span span);

/// A conductor's, which the first rider may show.
CueList list_figures(const stage::Staging& conductor, stage::Span span);

}  // namespace sledsong::plan
