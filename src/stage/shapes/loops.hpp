#pragma once

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// Two more marks: the hits just after he flies into a loop of about so many frames, and out of it by the same gap.
/// The way in takes at least `least_approach_frames`.
bool offer_loop(Offer& offer, int least_approach_frames, int loop_frames);

inline constexpr int tightest_loop_frames = 62;

/// A loop's time, by its size.
int loop_frames_for(const Offer& offer);

/// The way from one loop to the next, in which they keep clear of each other.
inline int valley_frames_for(int loop_frames) { return 4 + 2 * loop_frames / 5; }

/// The `count` loops whose marks follow the placement's first, joined by valleys. The row of them slopes by `tilt`.
/// His speed goes from his pace times `first_factor` to his pace times `last_factor`.
void draw_loops(const Placement& placement, Wishes& wishes, int count, double tilt, double first_factor = 1,
                double last_factor = 1);

}  // namespace sledsong::stage
