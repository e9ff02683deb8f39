#pragma once

#include <array>
#include <vector>

#include "audio.hpp"

namespace sledsong::bench {

inline constexpr int mouth_hop_samples = 110;
inline constexpr double mouths_per_second = static_cast<double>(sample_rate) / mouth_hop_samples;

/// A moment of speech without its pitch, by linear prediction.
struct Mouth {
    std::array<float, 24> reflections{};
    float level = 0;
    float voiced_share = 0;
};

/// Places among the mouths.
struct SpokenSyllable {
    int first = 0;
    int vowel = 0;
    int peak = 0;
    int end = 0;
};

struct Speech {
    std::vector<Mouth> mouths;
    std::vector<SpokenSyllable> syllables;
};

/// Syllables are parted where the voice dips.
Speech analysed(const Stereo& spoken);

}  // namespace sledsong::bench
