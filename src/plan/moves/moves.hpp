#pragma once

#include "plan/leg.hpp"

/// The moves between ordinary landings. Each is a `Move::sketch`, in a file of its name.
namespace sledsong::plan::moves {

/// A pad so short that he only glances off it.
bool tap(const Situation& situation, math::Random& random, Sketch& sketch);

/// Straight on, and off the end.
bool drop(const Situation& situation, math::Random& random, Sketch& sketch);

/// One curve up into a jump.
bool kicker(const Situation& situation, math::Random& random, Sketch& sketch);

/// Downhill first, for speed.
bool dive(const Situation& situation, math::Random& random, Sketch& sketch);

/// Uphill and over a crest, to shed speed.
bool climb(const Situation& situation, math::Random& random, Sketch& sketch);

/// A valley and a crest without leaving the ground, to pass a silence.
bool hill(const Situation& situation, math::Random& random, Sketch& sketch);

}  // namespace sledsong::plan::moves
