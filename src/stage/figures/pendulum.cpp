#include "stage/shapes/traits.hpp"
#include "stage/shapes/turns.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_pendulum(Offer& offer) {
    int count = 0;
    for (Offer more = offer; offer_turn_within(more, count == 0 ? 25 : 72, 135) && offer_turn_within(more, 72, 135);
         count += 2)
        offer = more;
    offer.merit = 1.15;
    offer.play_to_end();
    return count >= 4 && (offer.first() > 0 || offer.is_asked());
}

/// To and fro down a shaft, with a swing for each breath of the tune.
void draw_pendulum(const Placement& placement, Wishes& wishes) {
    constexpr double fastest = 7.5;
    wishes.over(placement.span(), [&](Wish& wish, double) {
        wish.slope = math::radians(30 + 8 * placement.easings);
        wish.speed = std::min(wish.speed, fastest - placement.easings);
    });
    for (std::size_t wall = 2; wall + 1 < placement.marks.size(); wall += 3)
        draw_turn(placement, wishes, placement.marks[wall], {.frames_before = 26, .longest_swing_frames = 22});
}

}  // namespace

const Figure pendulum{.fills_passage = true,
                      .daring = 0.32,
                      .sinks = 0.8,
                      .needs_boost = true,
                      .turns_back = true,
                      .marks_in_part = 3,
                      .offer = offer_pendulum,
                      .draw = draw_pendulum};

}  // namespace sledsong::stage::figures
