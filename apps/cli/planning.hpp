#pragma once

#include "commands.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::cli {

/// The preset comes first, wherever it stood among the flags.
Result<Settings> settings_for(const PlanningFlags& flags);

/// An error names the cue sheet or the directions.
Result<Edits> edits_for(const PlanningFlags& flags);

/// It has no `bytes`.
Result<PlannedTrack> plan_with_progress(const Song& song, const Settings& chosen, const Edits& edits,
                                        const PlanningFlags& flags);

}  // namespace sledsong::cli
