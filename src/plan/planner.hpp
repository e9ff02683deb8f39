#pragma once

#include <cstdint>
#include <vector>

#include "cues/cue_sheet.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

struct Plan {
    std::vector<Line> lines;
    std::vector<Cue> cues;  ///< Made, as far as the search can tell. The verifier has the last word.
    std::vector<Cue> missed;
    int duration_frames = 0;
    std::uint64_t frames_simulated = 0;
    std::uint64_t lane_frames = 0;  ///< With those of the lanes that were empty.
};

/// Lays the lines on which he meets the sheet's cues.
Result<Plan> plan_ride(const cues::CueSheet& sheet, const Settings& settings, const Host& host);

}  // namespace sledsong::plan
