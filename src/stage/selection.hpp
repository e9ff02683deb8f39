#pragma once

#include <vector>

#include "stage/score.hpp"

namespace sledsong::stage {

int least_gap_frames(const Settings& settings);

/// The chords that give `--landings` a second, in order. They include the first chord and the placements' marks; those
/// that a placement passes over do not count. A passage that comes back leans to the choice that it had at first.
std::vector<int> choose_at_rate(const Candidates& candidates, const std::vector<Placement>& placements,
                                const Settings& settings);

}  // namespace sledsong::stage
