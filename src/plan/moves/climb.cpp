#include <algorithm>

#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool climb(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = choose_leaving_frame(situation, random, pen);
    const double frames = leaving_frame - pen.frame();
    const double slope = choose_exit_slope(situation, random, pen, leaving_frame);
    const double steepest = std::max(slope - random.between(0, 0.35), -steepness_limit(situation.settings));
    if (frames < 10 || steepest > std::min(0.0, pen.slope())) return false;
    const double bending_frames = std::max(4.0, frames * random.between(0.25, 0.55));
    pen.bend_to(steepest, pen.speed() * bending_frames);
    const double cresting_frames = leaving_frame - pen.frame() - pen.clearing_frames() - 1;
    pen.crest(slope + 0.2, cresting_frames, random.between(0.3, 0.8));
    pen.leave_on(leaving_frame);
    return gentle_enough(situation, pen) && end_before_landing(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
