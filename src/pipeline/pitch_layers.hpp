#pragma once

#include <span>

#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// Gives the track a base layer and one for each pitch class, and puts each hit's stroke on its note's layer.
/// Hidden boost gets a layer of its own.
void colour_pads(Track& track, std::span<const Cue> cues);

}  // namespace sledsong::pipeline
