#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "plan/route.hpp"
#include "plan/search/company.hpp"
#include "plan/search/rollout.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// A route that was ridden.
struct Passage {
    int from = 0;
    int to = 0;
    bool took_off = false;
    const cues::SetPiece* set_piece = nullptr;
};

struct Journey {
    std::shared_ptr<Run> run;
    std::vector<Passage> passages;
    Work work;
};

/// Where a search sets out from.
struct Outset {
    std::shared_ptr<Run> run;
    int landing = -1;  ///< The one that the run ends just before; -1 for the start of the ride.
};

/// Finds a ride through all the landings, going back from dead ends. It gives up a cue only when that fails.
Result<Journey> search(const Router& router, const Outset& outset, const Company& company, const Settings& settings,
                       const Host& host);

}  // namespace sledsong::plan
