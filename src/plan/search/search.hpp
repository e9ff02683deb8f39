#pragma once

#include <string>

#include "plan/search/past.hpp"
#include "plan/search/tally.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// A place from which no way on was found, even after going back, and what was given up for it.
struct Setback {
    int frame = 0;
    Rejection cause = Rejection::none;  ///< The commonest.
    std::optional<CueKind> eased;       ///< Without one, the hit on `frame` was left out.
};

/// One rider's search, and what came of it.
struct Ride {
    stage::Staging asked;
    stage::Staging staging;  ///< It loses what has to be given up.
    stage::Outset outset;
    stage::Guide guide;
    std::shared_ptr<Run> run;  ///< Where it begins, and then all of it.
    Tally tally;
    int dead_ends = 0;
    std::vector<Setback> setbacks;
};

struct Means {
    const Settings& settings;
    const Tuning& tuning;
    const Host& host;
    std::span<const stage::Guide> above;  ///< Those of the riders before.
};

/// Follows the ride's guide to its end. `past` holds the riders before, and is left with some of this one unless it
/// fails.
std::optional<Error> search(Ride& ride, Past& past, const Means& means);

}  // namespace sledsong::plan
