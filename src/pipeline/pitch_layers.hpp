#pragma once

#include <span>

#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// Gives the track a base layer and one for each pitch class, and puts each landing's pad on its note's layer.
void colour_pads(Track& track, std::span<const Cue> cues);

}  // namespace sledsong::pipeline
