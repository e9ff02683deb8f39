#pragma once

#include "cues/chords.hpp"
#include "cues/metre.hpp"

namespace sledsong::cues {

/// Sets each chord's weight. It is judged against its neighbours, so a quiet passage has weighty chords too.
void weigh(Chords& chords, const Metre& metre, double excitement);

}  // namespace sledsong::cues
