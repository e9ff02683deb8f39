#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

/// Has the ride build up from `first_frame` to the greatest chord of the span, lays its most daring set piece there,
/// and keeps all that follows a little smaller.
std::optional<Cause> move_climax(Staging& staging, Span span, int direction, const Candidates& chords,
                                 const Brief& brief, int first_frame);

}  // namespace sledsong::stage
