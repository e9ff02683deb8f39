#pragma once

#include <vector>

#include "hearing/spectrum.hpp"

namespace sledsong::hearing {

inline constexpr int hop_samples = 147;
inline constexpr int hops_per_second = recording_samples_per_second / hop_samples;

/// What happens in the sound at each hop.
struct Novelty {
    std::vector<float> rise;   ///< The mean growth of its frequencies, in doublings.
    std::vector<float> hiss;   ///< The share of the top octave that grows, as under a drum's noise.
    std::vector<float> level;  ///< Against the loud passages of the whole, which have about 1.
};

Novelty novelty_of(Sound sound);

}  // namespace sledsong::hearing
