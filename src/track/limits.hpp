#pragma once

#include <cstddef>

#include "sledsong/line.hpp"

/// Bounds on what a file may ask of time and memory. docs/limits.md lists them.
namespace sledsong::track {

inline constexpr std::size_t most_lines = 2'000'000;
inline constexpr std::size_t most_riders = 64;
inline constexpr int most_frames = 4 * 60 * 60 * frames_per_second;
inline constexpr std::size_t most_rider_frames = std::size_t{4} * most_frames;
inline constexpr std::size_t most_lines_in_cell = 20'000;  ///< Each frame tests them all, many times.
inline constexpr double furthest_px = 1e8;
inline constexpr double most_solid_length_px = 5e7;  ///< In all; it bounds the grid cells that a track fills.
inline constexpr double most_multiplier = 1e6;
inline constexpr double most_gravity = 1000;
inline constexpr double deepest_gravity_well_px = 100;
inline constexpr std::size_t most_unpacked_bytes = std::size_t{128} << 20U;

}  // namespace sledsong::track
