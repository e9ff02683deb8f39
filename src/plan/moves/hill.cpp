#include <algorithm>

#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool hill(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double limit = steepness_limit(situation.settings);
    const double frames = situation.leg.end_frame - pen.frame();
    if (random.chance(0.6)) pen.run_until(pen.frame() + frames * random.between(0, 0.3));
    const double summit_slope = std::min(pen.slope(), random.between(-std::min(limit, 0.75), 0.1));
    pen.bend_to(summit_slope, pen.speed() * frames * random.between(0.2, 0.5));
    const double falling_slope = random.between(0.03, std::min(limit, 0.75));
    pen.crest(falling_slope, situation.leg.end_frame - pen.frame() - 3, random.between(0.4, 0.8));
    pen.run_until(situation.leg.end_frame - 3);
    const double roll = pen.slope() - summit_slope;
    sketch.flaw = 8 * std::abs(roll - situation.leg.roll);
    return gentle_enough(situation, pen) && end_rolling(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
