
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

/// Any long wait is passed on the ground. This has the ground roll.
Legs hill_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg leg = itinerary.hop(piece.first, piece.last);
    leg.roll = 1.1;
    return itinerary.after_hills(leg);
}

}  // namespace

const Figure hills{prepare_nothing, hill_legs};

}  // namespace sledsong::plan::pieces
