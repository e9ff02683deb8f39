#pragma once

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// For each frame up to the last hit and a little beyond, where the conductor's figures take the whole ensemble. It is
/// gentle enough for any notes.
std::vector<Vec2> course_for(const Staging& conductor, const Settings& settings, const Tuning& tuning);

/// Without boost nobody can hold a course, so each rider takes for his own the path of the one above.
Lane lane_under(const std::vector<Vec2>& path, double below_px);

/// With no corner in it, and no lag.
std::vector<double> smoothed(const std::vector<double>& values);

}  // namespace sledsong::stage
