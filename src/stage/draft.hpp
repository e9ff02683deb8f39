#pragma once

#include <span>
#include <vector>

#include "sledsong/draft.hpp"
#include "stage/material.hpp"
#include "stage/offer.hpp"

namespace sledsong::stage {

/// The cues that he rides if every set piece is made.
std::vector<DraftCue> draft_of(const Staging& staging, int rider);

/// Why the cues cannot be meant for this song and these settings, if so.
std::optional<Error> fault_in(const std::vector<DraftCue>& cues, const Song& song, const Settings& settings);

/// Puts the rider's cues, which need not be in order, in place of the planner's own choice. What they leave whole of
/// that stays as it was. Returns false if he has none.
bool stage_draft(Staging& staging, std::span<const DraftCue> cues, const Material& material, const Brief& brief);

}  // namespace sledsong::stage
