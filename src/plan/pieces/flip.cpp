#include "plan/pieces/flight.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

Legs flip_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg leg = itinerary.hop(piece.first, piece.last);
    leg.jump_px = height_px_of(piece, itinerary.settings, itinerary.aims);
    leg.turn = piece.backwards ? -math::full_turn : math::full_turn;
    leg.least_turn = 0.84 * math::full_turn;
    leg.least_exit_slope = math::radians(-58);
    leg.most_exit_slope = math::radians(-8);
    return with_flick(leg);
}

}  // namespace

const Figure flip{prepare_high_flight, flip_legs};

}  // namespace sledsong::plan::pieces
