#pragma once

#include <vector>

#include "listen/lead_line.hpp"

namespace sledsong::listen {

/// A note, and the one that stands for it where its passage comes back.
struct Pair {
    int earlier = 0;
    int later = 0;
    /// In seconds of music that agrees, less what the unpaired notes beside it cost.
    double evidence = 0;
};

using Pairs = std::vector<Pair>;

/// What a flaw in a repeat says, for each second of a note. The same pitch gives 1.
struct Leniency {
    double next_pitch_evidence = -0.7;  ///< A semitone away.
    double other_pitch_evidence = -0.7;
    double unpaired_evidence = -0.35;
    double slack_seconds = 0.05;
};

/// A singer is between the pitches and off the beat, and the ear adds and drops notes.
inline constexpr Leniency heard_leniency{0.2, -0.45, -0.15, 0.08};

/// Compares two passages note by note, both ways from a pair that is taken to agree, as far as the evidence grows.
/// The later passage is thought to take `stretch` times as long. A note that only one of them has is in no pair.
Pairs compare_from(const LeadLine& line, Pair seed, double stretch, Leniency leniency);

}  // namespace sledsong::listen
