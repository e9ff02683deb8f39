#pragma once

#include <span>

#include "stage/offer.hpp"

namespace sledsong::stage {

/// Gives each passage the figure that suits it. All the hearings of one passage get the same.
void place_figures(Staging& staging, std::span<const Passage> passages, const Brief& brief);

/// Puts these figures back under the set pieces of a cue sheet. A passage whose own no longer fits gets an understudy.
void restore_figures(Staging& staging, std::span<const Placement> figures);

}  // namespace sledsong::stage
