#include <algorithm>

#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {
namespace {

constexpr double ledge_slope = math::radians(3);

}  // namespace

bool run_out(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    if (random.chance(0.5)) pen.run_until(pen.frame() + random.between(0, 20));
    const double slope = -random.between(0.15, 0.6);
    pen.bend_to(slope, std::max(30.0, pen.speed() * random.between(10, 30)));
    const double speed = random.between(2.8, 4.5);
    pen.run_until(pen.frame() + (pen.speed() - speed) / (gravity * -slope));
    return gentle_enough(situation, pen) && end_rolling(situation, pen, sketch);
}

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

}  // namespace sledsong::plan::moves
