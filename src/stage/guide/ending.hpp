#pragma once

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// Draws what the last hit does to him, and a run-out after it. Without an ending, he only slides to rest.
void draw_ending(Wishes& wishes, std::optional<Ending> ending);

}  // namespace sledsong::stage
