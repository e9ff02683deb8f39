#pragma once

#include <vector>

#include "listen/onsets.hpp"

namespace sledsong::listen {

/// A note that might be the tune's.
struct Candidate {
    const Note* note = nullptr;
    int onset = 0;
    double belief = 0;  ///< How surely it is, from 0 to 1.
    bool in_tune = false;
};

struct Tune {
    std::vector<Candidate> candidates;  ///< In order of their onsets.
    std::vector<Candidate> best;        ///< One for each onset, with no note where there are only drums.
};

Tune find_tune(const Onsets& onsets, const Song& song);

}  // namespace sledsong::listen
