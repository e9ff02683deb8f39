#pragma once

#include <array>
#include <span>
#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::settings {

/// In the order of `CueKind`.
inline constexpr auto cue_names =
    std::to_array<std::string_view>({"landing", "takeoff", "loop", "arc", "flip", "ceiling", "zigzag", "wall",
                                     "turnaround", "tube", "stairs", "slam", "fall", "hills"});

inline constexpr auto first_set_piece = static_cast<std::size_t>(CueKind::loop);
inline constexpr std::span<const std::string_view> set_piece_names = std::span(cue_names).subspan(first_set_piece);

constexpr CueKind set_piece_kind(std::size_t index) { return static_cast<CueKind>(first_set_piece + index); }

}  // namespace sledsong::settings
