#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

/// The places among the candidates of those that the settings would have him hit.
std::vector<int> choose_chords(const Candidates& candidates, const Brief& brief);

/// Gives a staging that has only its phrases the planner's own hits, figures, set pieces and take-offs.
void stage_own_choice(Staging& staging, const Candidates& candidates, const Brief& brief);

}  // namespace sledsong::stage
