#pragma once

#include "plan/planner.hpp"
#include "plan/team.hpp"

namespace sledsong::plan {

/// The lines and cues of a team that has ridden to the end, after those that were kept from an earlier ride.
Plan assemble(const Team& team, std::span<const Kept> starts, const Tuning& tuning);

}  // namespace sledsong::plan
