#include "stage/shapes/traits.hpp"
#include "stage/shapes/turns.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_switchback(Offer& offer) {
    int count = 0;
    for (Offer more = offer; offer_turn_within(more, 60, 200) && offer_turn_within(more, 110, 240); count += 2)
        offer = more;
    offer.merit = 0.85;
    offer.play_to_end();
    return count >= 2;
}

/// Long ramps back and forth, like a mountain road's.
void draw_switchback(const Placement& placement, Wishes& wishes) {
    const double slope = degrees_for(placement, 30, 40) + math::radians(8 * placement.easings);
    wishes.over(placement.span(), [&](Wish& wish, double) {
        wish.slope = slope;
        wish.contour_px = 8;
    });
    for (std::size_t wall = 2; wall + 1 < placement.marks.size(); wall += 3)
        draw_turn(placement, wishes, placement.marks[wall], {.frames_before = 30, .frames_after = 30});
}

}  // namespace

const Figure switchback{.fills_passage = true,
                        .daring = 0.25,
                        .sinks = 0.8,
                        .needs_boost = true,
                        .turns_back = true,
                        .marks_in_part = 3,
                        .offer = offer_switchback,
                        .draw = draw_switchback};

}  // namespace sledsong::stage::figures
