#pragma once

#include <string_view>
#include <vector>

#include "music/damage.hpp"
#include "sledsong/result.hpp"

namespace sledsong::music {

/// The length of a tick. Exactly one of the two is above zero.
struct Division {
    int ticks_per_quarter = 0;
    double ticks_per_second = 0;  ///< SMPTE time, which no tempo changes.
};

/// A MIDI file's header, and the bytes of each of its tracks.
struct Chunks {
    int format = 0;
    std::size_t stated_track_count = 0;
    Division division;
    std::vector<std::string_view> tracks;
};

/// Finds the chunks inside any wrapper, even where their stated lengths are wrong. The result points into `bytes`.
Result<Chunks> find_chunks(std::string_view bytes, DamageLog& damage);

}  // namespace sledsong::music
