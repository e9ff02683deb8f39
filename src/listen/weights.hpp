#pragma once

#include "listen/listening.hpp"
#include "listen/metre.hpp"

namespace sledsong::listen {

/// Sets each chord's strength and weight. A weight is judged against its neighbours, so a quiet passage has weighty
/// chords too.
void weigh(std::vector<Chord>& chords, const Onsets& onsets, const Metre& metre);

}  // namespace sledsong::listen
