#pragma once

#include <span>
#include <vector>

#include "listen/onsets.hpp"

namespace sledsong::listen {

/// A note that might be the tune's.
struct Candidate {
    const Note* note = nullptr;
    int onset = 0;
    int voice = 0;  ///< Index into `Candidates::voices`.
    int step = 0;   ///< Of its onset in that voice.
};

/// The top line of one part.
struct Voice {
    struct Step {
        const Note* note = nullptr;
        int candidate = 0;
        int thickness = 0;  ///< How many notes the part strikes there.
    };

    std::uint32_t part = 0;
    std::vector<Step> steps;
};

struct Candidates {
    std::vector<Candidate> all;  ///< In order of their onsets.
    std::vector<Voice> voices;
    std::vector<int> first_of_onset;  ///< One longer than the onsets.
};

/// Of each part's notes in an onset: the highest, the next, and the loudest.
Candidates find_candidates(const Onsets& onsets);

}  // namespace sledsong::listen
