#pragma once

#include "stage/staging.hpp"

namespace sledsong::stage {

/// Groups the phrases, within their sections. Music that comes back is cut as it was at first.
std::vector<Passage> passages_of(const Staging& staging, const Tuning& tuning);

/// Draws the energies of the hearings of each passage towards their mean, so that each is plainly the same ride.
void even_out_echoes(Staging& staging, const Tuning& tuning);

}  // namespace sledsong::stage
