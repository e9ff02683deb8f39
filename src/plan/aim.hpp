#pragma once

#include "plan/trial.hpp"

namespace sledsong::plan {

/// His speed into the step's pad.
double impact_for(const Task& task, const State& state);

/// The guide's step, mended for where he really is.
Knobs aim_for(const Task& task, const State& state);

/// The aim, mended for the ways in which a sled is no point.
Knobs first_guess(Knobs aim, const Task& task, const State& state);

/// The change of velocity that would send him back to the guide from the step's end: across its way, and along it.
struct Miss {
    double across = 0;  ///< Positive where he heads too low.
    double along = 0;
    double place_px = 0;
};

Miss miss_of(const Task& task, const State& start, const Body& end);

/// The knobs with which that miss would not have happened, were all in proportion.
Knobs corrected(const Trial& trial, const Task& task);

/// Where the guide lies for the next step.
Vec2 drift_after(const Task& task, const State& start, const Body& end);

}  // namespace sledsong::plan
