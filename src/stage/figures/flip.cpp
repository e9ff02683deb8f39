#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

int settling_frames(const Settings& settings) { return may_boost_pads(settings) ? 1 : 6; }

bool offer_flip(Offer& offer) {
    // Spin dies away, so under 47 frames it hardly ever succeeds. In a lane he cannot choose his ramp, and one that is
    // asked for must not fail.
    const int least_frames = offer.settings().riders > 1 || offer.is_asked() ? 52 : 49;
    if (!offer_jump(offer, least_frames, settling_frames(offer.settings()))) return false;
    offer.merit = 0.35 + 0.4 * offer.latest_hit().strength + 0.8 * offer.latest_hit().energy;
    return true;
}

/// Backwards where the melody rises. A tab on the ramp's lip flicks one end of the sled.
void draw_flip(const Placement& placement, Wishes& wishes) {
    const bool backwards =
        (wishes.hits[wishes.hit_on(placement.marks.back())].step_semitones > 0) == (placement.easings % 2 == 0);
    // At these speeds his tail steps farthest clear of where his nose has been.
    const Wish& ground = wishes.frames[placement.marks.front()];
    const double speed = ground.boost || ground.speed > 6.4 ? 9.4 : 6.2;
    // In quiet music too it takes time to go round.
    Placement high = placement;
    high.size = std::max(placement.size, 0.62) * (1 + placement.easings);
    Touch& touch = draw_jump(
        high, wishes,
        {.speed = speed + 0.5 * placement.easings, .settling_frames = settling_frames(wishes.settings_for(placement))});
    // He leaves tilted up and lands tilted down, which is part of a turn forwards.
    touch.somersault = backwards ? -math::full_turn + 0.6 : math::full_turn + 0.6;
}

}  // namespace

const Figure flip{.daring = 0.8, .per_minute = 1.9, .offer = offer_flip, .draw = draw_flip};

}  // namespace sledsong::stage::figures
