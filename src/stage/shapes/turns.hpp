#pragma once

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// Two more marks: a wall that he flies up to from the latest, and the hit that he slides back down onto.
bool offer_turn(Offer& offer);

/// Plays on to where a turn passes over the fewest notes, and adds three marks: its start, and those above.
bool offer_turn_within(Offer& offer, int least_frames, int most_frames);

struct TurnShape {
    double wall_degrees = 62;
    int frames_before = 34;  ///< In which the ground sweeps up to the ramp.
    int frames_after = 40;   ///< In which it levels out.
    int longest_swing_frames = 34;
};

/// He flies up nose first, meets the wall with his runners, and slides down it tail first, under the way he came.
void draw_turn(const Placement& placement, Wishes& wishes, int wall_frame, const TurnShape& shape = {});

}  // namespace sledsong::stage
