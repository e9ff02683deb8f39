#pragma once

#include <vector>

#include "stage/offer.hpp"

namespace sledsong::stage {

/// Of `chosen`, which are the staging's hits, those that remain if he leaps over a few quick notes at each crest.
/// Each hit pushes him up, so without a leap he would take many seconds to turn downwards.
std::vector<int> without_leapt_notes(const std::vector<int>& chosen, const Staging& staging, const Brief& brief);

}  // namespace sledsong::stage
