#pragma once

#include <span>

#include "stage/draft.hpp"
#include "stage/offer.hpp"

namespace sledsong::stage {

/// Lays set pieces over the figures: the climax first, then the turns, and then each kind from the most daring down.
void place_set_pieces(Staging& staging, const Brief& brief);

/// Lays those that a cue sheet asks for, and refuses those for which there is no room.
void place_requests(Staging& staging, std::span<const Request> requests, const Brief& brief);

}  // namespace sledsong::stage
