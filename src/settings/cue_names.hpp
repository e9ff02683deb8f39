#pragma once

#include <array>
#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::settings {

struct KindNames {
    CueKind kind;
    std::string_view saved;
    std::string_view one;  ///< As in "1 staircase".
    std::string_view several;
};

/// Of every kind, in the order in which a summary gives them.
inline constexpr std::array kind_names{KindNames{CueKind::landing, "landing", "landing", "landings"},
                                       KindNames{CueKind::bump, "bump", "bump", "bumps"},
                                       KindNames{CueKind::takeoff, "takeoff", "take-off", "take-offs"},
#define SLEDSONG_NAMES(identifier, ...) KindNames{CueKind::identifier, __VA_ARGS__},
                                       SLEDSONG_SET_PIECES(SLEDSONG_NAMES)
#undef SLEDSONG_NAMES
                                           KindNames{CueKind::crash, "crash", "crash", "crashes"}};

/// In the order of `set_piece_kinds`.
inline constexpr auto set_piece_names = std::to_array<std::string_view>({
#define SLEDSONG_SAVED_NAME(identifier, saved, ...) saved,
    SLEDSONG_SET_PIECES(SLEDSONG_SAVED_NAME)
#undef SLEDSONG_SAVED_NAME
});

}  // namespace sledsong::settings
