#pragma once

#include "coaster/country/landscape.hpp"

namespace sledsong::coaster {

/// Along the first rider's way, about so far apart.
std::vector<Footing> footings_of(const Journey& journey, const Almanac& almanac, double gap_m);

/// Beside the track, on its open side, in the regions that have them.
std::vector<Lake> lakes_of(const Journey& journey, const Almanac& almanac, const PlanIndex<Footing>& footings);

}  // namespace sledsong::coaster
