#pragma once

#include <vector>

#include "sledsong/directions.hpp"

namespace sledsong::directions {

/// Where a span ends that runs to the `end`.
inline constexpr double end_seconds = 24 * 60 * 60;

/// The same directions, each spelt in the one way and all in order of time. An error names the first that makes no
/// sense.
Result<std::vector<Direction>> checked(std::vector<Direction> all);

/// "line 3, 0:30 loop"
std::string place_of(const Direction& direction);

}  // namespace sledsong::directions
