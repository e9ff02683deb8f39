#pragma once

#include "plan/plan.hpp"
#include "plan/team.hpp"

namespace sledsong::plan {

/// The lines and cues of a team that has ridden to the end, after those that were kept from an earlier ride.
Plan assemble(const Team& team, std::span<const Kept> starts, const Tuning& tuning);

/// Of one that has not, as far as its rides are fixed.
Plan assemble_beginning(const Team& team, std::span<const Kept> starts, const Tuning& tuning);

}  // namespace sledsong::plan
