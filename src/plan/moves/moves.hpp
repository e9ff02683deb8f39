#pragma once

#include "plan/leg.hpp"

/// Each is a `Move::sketch`, in a file of its name. repertoires.cpp says which are tried when.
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

/// A dive that throws him across the gap through which he will leave the loop.
bool loop_approach(const Situation& situation, math::Random& random, Sketch& sketch);
bool loop(const Situation& situation, math::Random& random, Sketch& sketch);

/// A climb that takes nearly all his speed, and then a ledge with a buffer.
bool run_out(const Situation& situation, math::Random& random, Sketch& sketch);
bool halt(const Situation& situation, math::Random& random, Sketch& sketch);

}  // namespace sledsong::plan::moves
