#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

constexpr double bore_px = 27;

/// Down, up, over and down again under a roof, and out with a jump.
bool snake(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = situation.leg.end_frame - random.between(9, 22);
    const double frames = leaving_frame - pen.frame();
    const double fall_share = random.between(0.5, 0.85);  // Compilers differ in the order of a call's arguments.
    pen.crest(math::radians(55), frames * random.between(0, 0.25), fall_share);
    const double entry_slope = pen.slope();
    const double rising_slope = random.between(-0.6, -0.1);
    pen.bend_to(std::min(rising_slope, entry_slope), pen.speed() * frames * random.between(0.18, 0.3));
    const double kicking_frame = leaving_frame - random.between(9, 16);
    pen.crest(math::radians(50), kicking_frame - pen.frame(), random.between(0.65, 0.88));
    const double roll = entry_slope + pen.slope() - 2 * rising_slope;
    kick(pen, random, random.between(-0.45, 0.1), leaving_frame);
    pen.roof(bore_px);
    sketch.flaw = 5 * std::max(0.0, 1.9 - roll);
    return end_before_landing(situation, pen, sketch);
}

constexpr std::array tube_moves{Move{snake}};
constexpr std::array tube_costs{Cost{costs::pace}, Cost{costs::melody, 0.5}, Cost{costs::accent}, Cost{costs::strain},
                                Cost{costs::arrival, 1, true}};

void prepare_tube(const cues::SetPiece& piece, const Settings& /*settings*/, Aims& aims) {
    aims[piece.first].pad_slope = 0.45;
}

Legs tube_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg leg = itinerary.hop(piece.first, piece.last);
    leg.repertoire = {.moves = tube_moves, .costs = tube_costs, .sketches = 2};
    return {leg};
}

}  // namespace

const Figure tube{prepare_tube, tube_legs};

}  // namespace sledsong::plan::pieces
