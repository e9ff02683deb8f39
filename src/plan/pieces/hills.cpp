
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

/// Any long wait is passed on hills, so all that this adds is the cue.
Legs hill_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    return itinerary.after_hills(itinerary.hop(piece.first, piece.last));
}

}  // namespace

const Figure hills{prepare_nothing, hill_legs};

}  // namespace sledsong::plan::pieces
