#pragma once

#include <vector>

#include "cues/chords.hpp"

namespace sledsong::cues {

/// The stated beats and bars, as far as the chords keep to them.
struct Metre {
    /// 1 where they keep to the beats, and 0 where they fall as if by chance, as in a live performance.
    double trust = 0;
    /// For each chord: 1 on a bar line, less on a beat or half beat, else 0.
    std::vector<double> stress;
    /// The first chord of each bar that has any.
    std::vector<int> bar_starts;
};

Metre find_metre(const Chords& chords, const std::vector<Beat>& beats);

}  // namespace sledsong::cues
