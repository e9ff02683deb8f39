#pragma once

#include <span>
#include <vector>

#include "stage/score.hpp"

namespace sledsong::stage {

/// The cues that he rides if every set piece is made.
std::vector<DraftCue> draft_of(const Staging& staging, int rider);

/// Why the cues cannot be meant for this song and these settings, if so.
std::optional<Error> fault_in(const std::vector<DraftCue>& cues, const Song& song, const Settings& settings);

/// A set piece or figure that a cue sheet asks for.
struct Request {
    CueKind kind = CueKind::loop;
    int frame = 0;
};

/// One rider's cue sheet, to be put in place of the planner's own choice.
struct Draft {
    Hits hits;
    std::vector<Request> requests;
    std::vector<Takeoff> takeoffs;
    std::vector<Cue> refused;  ///< What no ride could do.

    /// The cues need not be in order.
    static Draft of(std::span<const DraftCue> cues, int rider, const Candidates& candidates, const Score& score,
                    const Settings& settings);
};

}  // namespace sledsong::stage
