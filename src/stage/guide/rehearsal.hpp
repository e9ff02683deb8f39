#pragma once

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// The places of the ground figures that cannot be made out in the guide, after all that lies over them.
std::vector<int> figures_lost_in(const Guide& guide, const Staging& staging);

}  // namespace sledsong::stage
