#pragma once

#include "listen/tune.hpp"

namespace sledsong::listen {

/// The parts that have the tune from their first note to their last, as a band's singer has.
struct Singers {
    std::vector<int> voices;  ///< The best first. Each other is heard only where those before it rest.
    bool in_band = false;     ///< Then whatever plays while they all rest is a riff, and no tune.
};

/// There are none in a piano piece or a symphony, unless a name or the lyrics point to one.
Singers find_singers(const Onsets& onsets, const Tune& tune, const Song& song);

}  // namespace sledsong::listen
