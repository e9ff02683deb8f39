#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

/// Turns him at each wall of a tall ride's shaft, within the span, wherever that costs the tune least. What is placed
/// already stays. A turn may take a chord that is no hit yet.
void turn_at_walls(Staging& staging, const Candidates& chords, const Brief& brief, Span within);

}  // namespace sledsong::stage
