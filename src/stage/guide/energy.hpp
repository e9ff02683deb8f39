#pragma once

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// The wishes' frames with speeds that boost can hold. A push at his runners tips him over unless he is pressed to the
/// line, so on a cliff he gathers speed and on a wall he loses it. The slope gives way before that goes too far.
std::vector<Wish> within_grip(const Wishes& wishes);

/// For each frame, the steepest climb that he can level out of. Each hit turns him further up, and on a steeper one his
/// weight could not turn him back between the hits.
std::vector<double> steepest_climbs(const Wishes& wishes);

}  // namespace sledsong::stage
