#pragma once

#include <vector>

#include "plan/search/ride.hpp"
#include "sledsong/track.hpp"

namespace sledsong::plan {

/// How one rider's search went.
struct Account {
    std::vector<Vec2> guide;  ///< Its path.
    Tally tally;
    std::array<int, move_count> kept{};  ///< The strokes of each move that are in the track.
    Bill bill{};
    int dead_ends = 0;
    std::vector<Setback> setbacks;
};

struct Plan {
    std::vector<RiderStart> riders;
    std::vector<Line> lines;
    std::vector<std::size_t> first_lines;  ///< The place at which each rider's begin.
    std::vector<Cue> cues;                 ///< Made, as far as the search can tell. The verifier has the last word.
    std::vector<Cue> extras;               ///< Nobody misses these, if the verifier does not find them.
    std::vector<Cue> missed;
    int duration_frames = 0;
    int climax_frame = 0;
    std::vector<Account> accounts;         ///< One for each rider.
    std::vector<stage::Staging> stagings;  ///< As they were ridden, and then any conductor's.
};

}  // namespace sledsong::plan
