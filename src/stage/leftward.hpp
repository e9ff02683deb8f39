#pragma once

#include "stage/timetable.hpp"

namespace sledsong::stage {

/// Adds pairs of turns at the edges of phrases, between which he rides leftwards. He goes back under the way he came,
/// so they go where the track before them comes down from above.
void send_leftwards(Timetable& timetable);

}  // namespace sledsong::stage
