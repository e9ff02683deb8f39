#pragma once

#include <optional>

#include "plan/search/search.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// The beginning of an earlier ride, as the search would have left it.
struct Resumption {
    Outset outset;
    std::vector<Cue> cues;  ///< With their pads numbered from 0 among the kept lines.
    std::vector<Cue> missed;
};

/// Keeps the rider's lines up to the first landing from the retake's frame on that the sheet has too, outside any set
/// piece; failing that, up to the last such. None if there is none, or the track was not planned from this start.
std::optional<Resumption> resume(const Retake& retake, int rider, Vec2 start, const cues::CueSheet& sheet);

}  // namespace sledsong::plan
