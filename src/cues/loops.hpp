#pragma once

#include <vector>

#include "cues/chords.hpp"
#include "cues/metre.hpp"
#include "cues/selection.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cues {

/// He needs these to gather speed before any loop.
inline constexpr int landings_before_loops = 4;

/// The chords between which he is to loop, in order and apart.
std::vector<Span> place_loops(const Chords& chords, const Metre& metre, const Echoes& echoes, const Settings& settings);

}  // namespace sledsong::cues
