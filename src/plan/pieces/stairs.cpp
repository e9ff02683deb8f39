#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/moves.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

constexpr double longest_tread_px = 23.5;

double tread_length(const Situation& /*situation*/, const Sketch& sketch, const Outcome& /*outcome*/) {
    return sketch.runway.arcs[0].length_px <= longest_tread_px ? 0 : costs::impossible;
}

constexpr std::array stair_moves{Move{moves::tap}};
constexpr std::array stair_costs{Cost{tread_length},       Cost{costs::pace},   Cost{costs::melody},
                                 Cost{costs::accent, 0.5}, Cost{costs::strain}, Cost{costs::arrival, 1, true}};

/// Each tread must take back all that he has gained in falling to it, whatever the note's loudness.
void prepare_stairs(const cues::SetPiece& piece, const Settings& /*settings*/, Aims& aims) {
    for (int i = piece.first; i < piece.last; ++i) {
        aims[i].speed_into_pad = gravity * (aims[i + 1].frame - aims[i].frame);
        aims[i].pad_slope = aims[i + 1].lift_px > 0 ? -0.2 : -0.05;
    }
}

Legs stair_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    const std::vector<int> landings = landings_of(piece);
    Legs legs;
    for (std::size_t i = 0; i + 1 < landings.size(); ++i) {
        legs.push_back(itinerary.hop(landings[i], landings[i + 1]));
        legs.back().repertoire = {.moves = stair_moves, .costs = stair_costs, .trials = 2};
    }
    return legs;
}

}  // namespace

const Figure stairs{prepare_stairs, stair_legs};

}  // namespace sledsong::plan::pieces
