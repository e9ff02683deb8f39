#pragma once

#include <optional>
#include <vector>

#include "listen/comparison.hpp"

namespace sledsong::listen {

/// A passage that comes back, perhaps in another key or lightly varied.
struct Repeat {
    Pairs pairs;  ///< In order.

    /// The note that is paired with the given one.
    std::optional<int> earlier_of(int later) const;
    std::optional<int> later_of(int earlier) const;
};

/// In order of time. No two share a later note, and the longer has the first claim.
std::vector<Repeat> find_repeats(const LeadLine& line, bool is_heard);

}  // namespace sledsong::listen
