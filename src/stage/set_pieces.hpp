#pragma once

#include "stage/offer.hpp"

namespace sledsong::stage {

/// Lays set pieces over the figures: the climax first, then the turns, and then each kind from the most daring down.
void place_set_pieces(Staging& staging, const Brief& brief, Span within);

}  // namespace sledsong::stage
