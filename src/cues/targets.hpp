#pragma once

#include <vector>

#include "cues/chords.hpp"
#include "cues/cue_sheet.hpp"
#include "cues/score.hpp"

namespace sledsong::cues {

/// A landing for each chosen chord, with its strength, energy and melody.
std::vector<Landing> landings_on(const std::vector<int>& chosen, const Chords& chords, const Score& score);

}  // namespace sledsong::cues
