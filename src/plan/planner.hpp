#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cues/cue_sheet.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

struct Plan {
    std::vector<RiderStart> riders;
    std::vector<Line> lines;
    std::vector<Cue> cues;  ///< Made, as far as the search can tell. The verifier has the last word.
    std::vector<Cue> missed;
    int duration_frames = 0;
    double cost = 0;  ///< How far the rides fall short of what was wished.
    std::uint64_t frames_simulated = 0;
    std::uint64_t lane_frames = 0;  ///< With those of the lanes that were empty.
};

/// Lays the lines on which each rider meets the cues of his own sheet.
Result<Plan> plan_ride(std::span<const cues::CueSheet> sheets, const Settings& settings, const Host& host,
                       const std::optional<Retake>& retake = {});

}  // namespace sledsong::plan
