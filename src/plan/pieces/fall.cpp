#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/moves.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

constexpr double shortest_fall_px = 90;

/// From the top of his flight down.
double depth(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    const double falling = outcome.body.velocity.y;
    const double falling_at_first = std::max(0.0, falling - gravity * outcome.air_frames);
    const double fall_px = (falling * falling - falling_at_first * falling_at_first) / (2 * gravity);
    return fall_px >= shortest_fall_px ? std::abs(fall_px - situation.leg.drop_px) / 15 : costs::impossible;
}

constexpr std::array fall_moves{Move{moves::drop}, Move{moves::kicker}, Move{moves::climb}};
constexpr std::array fall_costs{Cost{depth}, Cost{costs::accent}, Cost{costs::strain}, Cost{costs::arrival, 1, true}};

void prepare_fall(const cues::SetPiece& piece, const Settings& /*settings*/, Aims& aims) {
    aims[piece.first].pad_slope = 0;
    aims[piece.last].speed_into_pad = 4;
}

Legs fall_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg leg = itinerary.hop(piece.first, piece.last);
    leg.repertoire = {.moves = fall_moves, .costs = fall_costs, .sketches = 2, .trials = 2};
    leg.drop_px = std::min(3.0 * itinerary.frames_between(piece.first, piece.last), 190.0);
    Legs legs = itinerary.after_hills(leg);
    legs.back().air_share = 0.85;
    return legs;
}

}  // namespace

const Figure fall{prepare_fall, fall_legs};

}  // namespace sledsong::plan::pieces
