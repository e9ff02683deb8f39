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

/// Compares two passages note by note, both ways from a pair that is taken to agree, as far as the evidence grows.
/// The later passage is thought to take `stretch` times as long. A note that only one of them has is in no pair.
Pairs compare_from(const LeadLine& line, Pair seed, double stretch);

}  // namespace sledsong::listen
