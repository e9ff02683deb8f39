#pragma once

#include "plan/itinerary.hpp"

/// What the set pieces in the air share.
namespace sledsong::plan::pieces {

/// How high a flight that fills the piece should arc.
double height_px_of(const cues::SetPiece& piece, const Settings& settings, const Aims& aims);

/// A `Figure::prepare` that gathers the speed for that height, and makes a climax end hard.
void prepare_high_flight(const cues::SetPiece& piece, const Settings& settings, Aims& aims);

/// `leg` as two: a ramp, and a speck of line just past its lip that flicks one end of the sled.
/// No smooth ramp spins him much, because the back of the sled must follow the front over it.
Legs with_flick(Leg leg);

}  // namespace sledsong::plan::pieces
