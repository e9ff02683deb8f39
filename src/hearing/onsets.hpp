#pragma once

#include <vector>

#include "hearing/novelty.hpp"

namespace sledsong::hearing {

struct Onset {
    double seconds = 0;
    double loudness = 0;  ///< From 0 to 1: both how loud the sound is, and how clearly this stands out of it.
    bool noisy = false;
};

/// In order of time.
std::vector<Onset> find_onsets(const Novelty& novelty);

}  // namespace sledsong::hearing
