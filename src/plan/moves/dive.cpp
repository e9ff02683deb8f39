#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool dive(const Situation& situation, math::Random& random, Sketch& sketch) {
    constexpr double frames_to_pull_out = 7;
    Pen pen = begin(situation, random);
    const double leaving_frame = choose_leaving_frame(situation, random, pen);
    const double diving_frames = (leaving_frame - pen.frame() - frames_to_pull_out) * random.between(0.3, 0.9);
    if (diving_frames < 2) return false;
    const double pulling_out_frame = pen.frame() + diving_frames;
    const double steepest = random.between(pen.slope(), steepness_limit(situation.settings));
    pen.crest(steepest, diving_frames, random.between(0.4, 0.85));
    pen.run_until(pulling_out_frame);
    const double slope = choose_exit_slope(situation, random, pen, leaving_frame);
    kick(pen, random, slope, leaving_frame);
    return gentle_enough(situation, pen) && end_before_landing(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
