#pragma once

#include <vector>

#include "cues/chords.hpp"
#include "cues/cue_sheet.hpp"
#include "cues/score.hpp"

namespace sledsong::cues {

/// A landing for each chosen chord, with its strength, energy and melody. The energy is that of the `whole`.
std::vector<Landing> landings_on(const std::vector<int>& chosen, const Chords& chords, const Score& score,
                                 const Score& whole);

}  // namespace sledsong::cues
