#pragma once

#include <optional>

#include "plan/leg.hpp"
#include "plan/shape/pen.hpp"

/// The beginnings and ends that moves share.
namespace sledsong::plan {

/// Where he would meet a pad of about the wanted hardness.
Touchdown choose_touchdown(const Situation& situation, math::Random& random);

/// On a pad under the whole sled, or at the end of the runway that he is on.
Pen begin(const Situation& situation, math::Random& random);

/// The take-off's frame where there is one; otherwise one that leaves about the wanted time in the air.
double choose_leaving_frame(const Situation& situation, math::Random& random, const Pen& pen);

/// About the slope from which, after a bend that lasts until `leaving_frame`, he would fly to the wanted height.
double choose_exit_slope(const Situation& situation, math::Random& random, const Pen& pen, double leaving_frame);

/// Bends to `slope`, then runs straight for long enough that he leaves on `leaving_frame` with little spin.
void kick(Pen& pen, math::Random& random, double slope, double leaving_frame);

// Each of these completes the sketch, or returns false if the pen gave up.

bool end_before_landing(const Situation& situation, const Pen& pen, Sketch& sketch);
/// The same without asking whether he would be in the air soon enough, which the pen cannot tell of a tiny pad.
bool end_in_flight(const Situation& situation, const Pen& pen, Sketch& sketch);
bool end_in_gap(const Situation& situation, const Pen& pen, int gap_frames, Sketch& sketch);
bool end_rolling(const Situation& situation, Pen& pen, Sketch& sketch);

/// Whether the runway keeps within `--steepness`, which set pieces need not.
inline bool gentle_enough(const Situation& situation, const Pen& pen) {
    return pen.steepest() <= steepness_limit(situation.settings);
}

}  // namespace sledsong::plan
