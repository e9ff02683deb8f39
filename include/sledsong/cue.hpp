#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sledsong {

/// All but the first two are set pieces.
enum class CueKind {
    landing,
    takeoff,
    loop,
    arc,
    flip,
    ceiling,
    zigzag,
    wall,
    turnaround,
    tube,
    stairs,
    slam,
    fall,
    hills
};

/// As the saved track spells it.
std::string_view name_of(CueKind kind);

constexpr bool is_set_piece(CueKind kind) { return kind != CueKind::landing && kind != CueKind::takeoff; }

/// Something that the music asks of a rider at a certain frame.
struct Cue {
    CueKind kind = CueKind::landing;
    int rider = 0;
    int frame = 0;
    int end_frame = 0;      ///< Set pieces only: the frame by which it is over.
    std::int32_t line = 0;  ///< Landings only: the pad's id.
    int pitch = -1;         ///< Landings and take-offs only: the MIDI note.
    std::string move;       ///< Landings only: the set piece that he lands out of, if any.

    friend bool operator==(const Cue&, const Cue&) = default;
};

}  // namespace sledsong
