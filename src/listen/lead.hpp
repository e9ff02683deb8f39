#pragma once

#include "listen/listening.hpp"
#include "listen/tune.hpp"

namespace sledsong::listen {

/// A chord for each onset, not yet weighed. The tune leads, and where it rests, whatever a listener would follow.
std::vector<Chord> lead_chords(const Onsets& onsets, const Tune& tune);

}  // namespace sledsong::listen
