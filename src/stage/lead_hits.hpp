#pragma once

#include "stage/score.hpp"

namespace sledsong::stage {

/// The leading chords, in order: all of the tune that the least gap allows, and the weightier ones where it rests.
std::vector<int> choose_lead(const Candidates& candidates, const Settings& settings, const Tuning& tuning);

}  // namespace sledsong::stage
