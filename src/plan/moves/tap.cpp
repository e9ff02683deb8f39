#include <algorithm>

#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {

bool tap(const Situation& situation, math::Random& random, Sketch& sketch) {
    if (situation.footing.rolling || situation.leg.takeoff_frame) return false;
    const Touchdown touch = choose_touchdown(situation, random);
    const double touching_frames = situation.leg.end_frame - situation.footing.frame - 2;
    const double furthest_px =
        std::min(touch.rear_px + touching_frames * touch.speed_along, touch.front_px + touch.speed_along);

    // Where the back of the sled would not get clear in time, the pad is so short that it can slip past between frames.
    const bool tiny = furthest_px < touch.deepest_px + 1.5 || random.chance(0.2);
    const double behind_px = tiny ? random.between(1, 3) - touch.deepest_px : 2 - touch.rear_px;
    const double ahead_px =
        tiny ? touch.deepest_px + random.between(1, 3) : random.between(touch.deepest_px + 1, furthest_px);
    const Pen pen(touch, situation.footing.frame + 1, behind_px, ahead_px, Push::none);
    sketch.flaw = 0.2 * std::max(0.0, 10 - behind_px - ahead_px);
    if (!gentle_enough(situation, pen) || !end_in_flight(situation, pen, sketch)) return false;

    // A pad under one end only turns him as much as it lifts him.
    if (tiny || ahead_px < touch.front_px - 4) {
        const Vec2 kept = touch.under.heading.into_ground() * (touch.speed_into * (tiny ? 0.55 : 0.3));
        sketch.guess.body.velocity += kept;
        sketch.guess.body.centre += kept * sketch.guess.air_frames;
        sketch.guess.impact -= length(kept);
    }
    return true;
}

}  // namespace sledsong::plan::moves
