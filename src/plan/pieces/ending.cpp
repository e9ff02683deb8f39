#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

constexpr double ledge_slope = math::radians(3);

/// A climb that takes nearly all his speed.
bool run_out(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    if (random.chance(0.5)) pen.run_until(pen.frame() + random.between(0, 20));
    const double slope = -random.between(0.15, 0.6);
    pen.bend_to(slope, std::max(30.0, pen.speed() * random.between(10, 30)));
    const double speed = random.between(2.8, 4.5);
    pen.run_until(pen.frame() + (pen.speed() - speed) / (gravity * -slope));
    return gentle_enough(situation, pen) && end_rolling(situation, pen, sketch);
}

/// His runners have no friction, so he ends against a buffer, on a ledge that leans towards it.
bool halt(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    pen.straight(random.between(0, 12));
    pen.bend_to(ledge_slope, random.between(25, 90));
    pen.straight(random.between(8, 25));
    pen.buffer(11);
    if (!end_rolling(situation, pen, sketch)) return false;
    sketch.ending = Ending::at_rest;
    sketch.flaw = pen.speed();
    return true;
}

double restlessness(const Situation& /*situation*/, const Sketch& /*sketch*/, const Outcome& outcome) {
    return 10 * length(outcome.body.velocity);
}

constexpr std::array run_out_moves{Move{run_out}};
constexpr std::array halt_moves{Move{halt}};
constexpr std::array halt_costs{Cost{costs::strain}, Cost{restlessness}};

}  // namespace

Legs ending(const Itinerary& itinerary, int from) {
    Leg climb = itinerary.hop(from, static_cast<int>(itinerary.aims.size()));
    climb.repertoire = {run_out_moves, costs::of_passing};
    climb.end_frame = climb.start_frame + 50;
    climb.end_pace = 2.8;
    Leg rest = continued(climb, {halt_moves, halt_costs});
    rest.end_frame = itinerary.sheet.last_note_frame + frames_per_second;
    return {climb, rest};
}

}  // namespace sledsong::plan::pieces
