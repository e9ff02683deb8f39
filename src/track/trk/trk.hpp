#pragma once

#include <cstdint>

#include "sledsong/convert.hpp"

/// The desktop programs' binary format.
namespace sledsong::track {

inline constexpr std::string_view trk_magic = "TRK\xF2";

// The first byte of a line's record.
enum TrkLine : std::uint8_t {
    trk_scenery = 0,
    trk_plain = 1,
    trk_red = 2,
    trk_type_bits = 0x1F,
    trk_from_extended = 0x20,
    trk_to_extended = 0x40,
    trk_flipped = 0x80,
};

Result<Track> read_trk(std::string_view bytes);

/// With `states_physics`, Sledsong reads the track's own rules back, where other programs would use theirs.
ConvertedTrack write_trk(const Track& track, bool states_physics);

}  // namespace sledsong::track
