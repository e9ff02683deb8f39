#pragma once

#include "stage/offer.hpp"

namespace sledsong::stage {

/// Gives each passage the figure that suits it. All the hearings of one passage get the same.
void place_figures(Staging& staging, const Brief& brief);

}  // namespace sledsong::stage
