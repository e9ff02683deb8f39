#pragma once

#include "sledsong/draft.hpp"
#include "stage/material.hpp"

namespace sledsong::stage {

/// One for each rider. An ensemble has one more, the *conductor's*: it is of the whole music, and nobody rides it, but
/// its figures and its pace are those of all.
Result<std::vector<Staging>> stage_song(const Material& material, const Tuning& tuning = {},
                                        const std::optional<std::vector<DraftCue>>& draft = {});

}  // namespace sledsong::stage
