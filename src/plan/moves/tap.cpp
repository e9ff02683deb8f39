#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool tap(const Situation& situation, math::Random& random, Sketch& sketch) {
    if (situation.footing.rolling || situation.leg.takeoff_frame) return false;
    const Touchdown touch = choose_touchdown(situation, random);
    const double behind_px = 2 - (random.chance(0.7) ? touch.rear_px : touch.deepest_px);
    const double ahead_px = random.between(touch.deepest_px + 1, touch.front_px + touch.speed_along);
    if (behind_px + ahead_px < 5) return false;
    const Pen pen(touch, situation.footing.frame + 1, behind_px, ahead_px, Push::none);
    return gentle_enough(situation, pen) && end_before_landing(situation, pen, sketch);
}

}  // namespace sledsong::plan::moves
