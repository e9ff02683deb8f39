#pragma once

#include "plan/search/ride.hpp"

namespace sledsong::plan {

/// Where the search keeps failing.
struct DeadEnd {
    stage::Step step;
    Rejection cause = Rejection::none;
    int setbacks = 0;  ///< There so far, with this one.
};

/// Takes the ride back, and gives something up: a set piece or the ending first, then the figure, and a note last.
void make_easier(Ride& ride, const DeadEnd& dead_end);

}  // namespace sledsong::plan
