#pragma once

#include <optional>

#include "plan/cue_list.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// The beginning of an earlier ride, as the search would have left it.
struct Kept {
    Vec2 start;
    std::shared_ptr<Run> run;
    stage::Outset outset;
    std::vector<Line> lines;
    CueList cues;  ///< With their pads numbered from 0 among the kept lines.

    /// For a ride that is new from its start.
    static Kept nothing(Vec2 start);
};

/// Keeps the rider's lines up to the first landing from the retake's frame on that the staging has too, and from which
/// any figure could go on; failing that, up to the last such. It takes out of the staging the set pieces that the cut
/// would break. None if there is no such landing, or the track was not planned for this rider.
std::optional<Kept> resume(const Retake& retake, int rider, stage::Staging& staging);

}  // namespace sledsong::plan
