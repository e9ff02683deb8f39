#pragma once

#include <vector>

#include "listen/onsets.hpp"

namespace sledsong::listen {

/// The stated beats and bars, as far as the chords keep to them.
struct Metre {
    /// 1 where they keep to the beats, and 0 where they fall as if by chance, as in a live performance.
    double trust = 0;
    /// For each chord: 1 on a bar line, less on a beat or half beat, else 0.
    std::vector<double> stress;
};

Metre find_metre(const Onsets& onsets, const std::vector<Beat>& beats);

}  // namespace sledsong::listen
