#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sledsong/set_pieces.hpp"

namespace sledsong {

enum class CueKind {  // NOLINT(readability-enum-initial-value): only the last two need one.
    landing,
    takeoff,
#define SLEDSONG_ENUMERATOR(identifier, ...) identifier,
    SLEDSONG_SET_PIECES(SLEDSONG_ENUMERATOR)
#undef SLEDSONG_ENUMERATOR
    /// He is thrown off his sled. This and the next stand apart, so that more set pieces leave their values alone.
    crash = 62,
    bump = 63  ///< A hit that needs no air before it.
};

/// In the order of their rows.
inline constexpr std::array set_piece_kinds{
#define SLEDSONG_KIND(identifier, ...) CueKind::identifier,
    SLEDSONG_SET_PIECES(SLEDSONG_KIND)
#undef SLEDSONG_KIND
};
static_assert(set_piece_kinds.back() < CueKind::crash);

/// As the saved track spells it.
std::string_view name_of(CueKind kind);

/// He strikes a line on the cue's frame.
constexpr bool is_hit(CueKind kind) { return kind == CueKind::landing || kind == CueKind::bump; }

constexpr bool is_set_piece(CueKind kind) { return kind > CueKind::takeoff && kind < CueKind::crash; }

/// A set piece's place in any table that is made from `SLEDSONG_SET_PIECES`.
constexpr std::size_t row_of(CueKind set_piece) {
    return static_cast<std::size_t>(set_piece) - static_cast<std::size_t>(set_piece_kinds.front());
}

/// Something that the music asks of a rider at a certain frame.
struct Cue {
    CueKind kind = CueKind::landing;
    int rider = 0;
    int frame = 0;
    int end_frame = 0;      ///< Set pieces only: the frame by which it is over.
    std::int32_t line = 0;  ///< Hits only: the id of the line that he strikes.
    int pitch = -1;         ///< Hits and take-offs only: the MIDI note.
    std::string move;       ///< Hits only: the set piece that he lands out of, if any.

    friend bool operator==(const Cue&, const Cue&) = default;
};

}  // namespace sledsong
