#pragma once

#include <span>

#include "stage/staging.hpp"

namespace sledsong::stage {

/// Two neighbours change lanes. The lower leaps up through the other's line, which holds only what comes from above.
struct Weave {
    Span leap;
    int upper_lane = 0;  ///< From the top.
    int riser = 0;
    int sinker = 0;

    /// In which the other sinks.
    Span span() const { return {leap.first - 34, leap.last + 34}; }
};

/// In order, within the span and clear of the `avoided` frames. `order` has the riders from the top down as it
/// begins. A leap that ends in a rest gets its soft landing, and the sinker gives up his set pieces there.
std::vector<Weave> choose_weaves(std::span<Staging* const> riders, std::vector<int> order, Span span,
                                 std::span<const int> avoided, const Tuning& tuning);

}  // namespace sledsong::stage
