#pragma once

#include <array>
#include <string_view>

#include "sledsong/rules.hpp"

namespace sledsong::track {

/// In the order of `GridVersion`.
inline constexpr auto grid_names = std::to_array<std::string_view>({"6.0", "6.1", "6.2"});

/// The desktop programs keep gravity in single precision.
inline double as_single(double number) { return static_cast<float>(number); }

}  // namespace sledsong::track
