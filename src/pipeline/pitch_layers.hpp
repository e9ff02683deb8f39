#pragma once

#include <span>

#include "sledsong/track.hpp"

namespace sledsong::pipeline {

inline constexpr std::int32_t first_rider_layer = 101;

/// Gives the track a base layer and one for each pitch class, and puts each hit's stroke on its note's layer.
/// Hidden boost gets a layer of its own. In an ensemble, whose riders' lines begin at the places `first_lines`, each
/// rider's have a layer in his colour instead.
void colour_pads(Track& track, std::span<const Cue> cues, std::span<const std::size_t> first_lines = {});

}  // namespace sledsong::pipeline
