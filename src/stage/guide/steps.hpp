#pragma once

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// The guide that comes nearest to the wishes, given that lines only push and that boost has its limits.
Guide nearest_guide(const Wishes& wishes, const Outset& outset, std::span<const double> steepest_climbs);

}  // namespace sledsong::stage
