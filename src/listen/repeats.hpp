#pragma once

#include <optional>
#include <vector>

#include "listen/listening.hpp"

namespace sledsong::listen {

/// The chords that lead, in order. Repeats and phrases count their notes along it.
struct LeadNote : Chord {
    int chord = 0;
};

using LeadLine = std::vector<LeadNote>;

/// A passage that comes back, perhaps in another key or lightly varied.
struct Repeat {
    struct Pair {
        int earlier = 0;
        int later = 0;
        double gain = 0;  ///< What it adds to the evidence, less the unpaired notes before it.
    };

    std::vector<Pair> pairs;  ///< In order. A note that only one of the two passages has is in none.

    /// The note that is paired with the given one.
    std::optional<int> earlier_of(int later) const;
    std::optional<int> later_of(int earlier) const;
};

/// In order of time. No two share a later note, and the longer has the first claim.
std::vector<Repeat> find_repeats(const LeadLine& line);

}  // namespace sledsong::listen
