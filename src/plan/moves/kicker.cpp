#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool kicker(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = choose_leaving_frame(situation, random, pen);
    const double slope = choose_exit_slope(situation, random, pen, leaving_frame);
    kick(pen, random, slope, leaving_frame);
    return gentle_enough(situation, pen) && end_before_landing(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
