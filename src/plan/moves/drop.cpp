#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool drop(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    pen.leave_on(choose_leaving_frame(situation, random, pen));
    return gentle_enough(situation, pen) && end_before_landing(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
