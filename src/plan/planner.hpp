#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "plan/search/search.hpp"
#include "stage/direct/director.hpp"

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
    std::vector<Account> accounts;         ///< One for each rider.
    std::vector<stage::Staging> stagings;  ///< As they were ridden, and then any conductor's.
};

/// Lays the lines on which each rider does what has been staged for him, and what the director makes of that.
Result<Plan> plan_ride(std::span<const stage::Staging> stagings, const Settings& settings, const Tuning& tuning,
                       const Host& host, const std::optional<Retake>& retake = {}, stage::Director* director = nullptr);

}  // namespace sledsong::plan
