#pragma once

#include <map>

#include "plan/search/search.hpp"

namespace sledsong::plan {

struct CueList {
    std::vector<Cue> made;
    std::vector<Cue> missed;
};

/// What the ride does of all that was asked, from its outset on. `pads` has each hit's line by its frame.
CueList list_cues(const Ride& ride, const std::map<int, std::int32_t>& pads);

}  // namespace sledsong::plan
