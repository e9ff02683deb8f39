#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

/// The staging's hits, with more in the gaps of the span, for a shape that needs them: on chords where there are any,
/// and else soft landings.
Hits with_spare_hits(const Staging& staging, const Candidates& chords, Span span);

/// Adds the placement of an offer that was made on such hits, and those of them that it needs.
void add_with_its_hits(Staging& staging, const Offer& offer);

}  // namespace sledsong::stage
