#pragma once

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// Two more marks: a wall that he flies up to from the latest, and the hit that he slides back down onto.
bool offer_turn(Offer& offer);

/// Plays on to where a turn passes over the fewest notes, and adds three marks: its start, and those above.
bool offer_turn_within(Offer& offer, int least_frames, int most_frames);

/// He flies up nose first, meets the wall with his runners, and slides down it tail first, under the way he came.
/// He comes to it, and goes from it, in curves of so many frames.
void draw_turn(const Placement& placement, Wishes& wishes, int wall_frame, double wall_slope, int frames_before,
               int frames_after);

}  // namespace sledsong::stage
