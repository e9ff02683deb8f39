#pragma once

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// The places of the ground figures that cannot be made out in the guide, after all that lies over them.
std::vector<int> figures_lost_in(const Guide& guide, const Staging& staging, Span within);

/// Lays out a solo ride round one of its placements. None if that does not show, however it is eased.
std::optional<int> easings_needed_by(const Placement& placement, const Staging& staging, const Settings& settings,
                                     const Tuning& tuning);

}  // namespace sledsong::stage
