#pragma once

#include <span>
#include <vector>

#include "coaster/design/design.hpp"

namespace sledsong::coaster {

inline constexpr double launch_seconds = 2.5;

/// A stretch of the ride with one idea: a turn, or an element.
struct Stretch {
    double from_seconds = 0;
    double until_seconds = 0;
    std::optional<ElementKind> element;
    double size = 1;         ///< A factor on the usual.
    std::uint64_t form = 0;  ///< The seed of its proportions, which music that comes back shares.
    double way = 1;          ///< 1 to turn right and -1 to turn left.
    int ask = -1;            ///< The one that asked for it.
};

/// What happens when, in order, from the launch to the last note.
std::vector<Stretch> programme_for(const stage::Staging& staging, const Settings& settings, std::span<const Ask> asks);

}  // namespace sledsong::coaster
