#pragma once

#include <map>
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
class Draft {
public:
    /// The cues need not be in order.
    Draft(std::span<const DraftCue> cues, int rider, const Candidates& candidates, const Score& score, const Settings& settings);

    /// Whether it has the hits that the placement hangs on, and none that it passes over.
    bool leaves_whole(const Placement& placement) const;

    /// Adds the planner's own hits within a placement's rests, to fall back on.
    void add_passed_hits(const Placement& placement, const Hits& own, const Candidates& candidates);

    Hits hits() const;

    std::vector<Request> requests;
    std::vector<Takeoff> takeoffs;
    std::vector<Cue> refused;  ///< What no ride could do.

private:
    struct Asked {
        Candidate chord;
        std::optional<double> strength;
    };

    std::map<int, Asked> asked_;  ///< By frame.
};

}  // namespace sledsong::stage
