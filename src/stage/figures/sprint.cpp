#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_sprint(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = std::min(traits.hits_per_second / 16, 0.35) + 1.2 * traits.swell;
    offer.play_to_end();
    return offer.size() >= 0.45 && traits.hits_per_second >= 2.5 && offer.frames_between(offer.first(), offer.last()) >= 160 &&
           offer.settings().speed != Speed::slow;
}

/// Ever faster along the flat, and up a ramp at its end.
void draw_sprint(const Placement& placement, Wishes& wishes) {
    const Span span = placement.span();
    const double top = std::max(wishes.frames[span.last].speed * mixed(1.25, 1.5, boldness(placement)), 9.0);
    const double start = std::min(wishes.frames[span.first].speed, top / 1.6);
    wishes.over(span, [&](Wish& wish, double share) {
        wish.speed = mixed(start, top, eased(share / 0.8));
        wish.slope = -math::radians(4) - math::radians(34) * eased((share - 0.72) / 0.2);
        wish.contour_px = 10;
    });
    wishes.set_speed({span.last, span.last}, top, 0, 40);
}

}  // namespace

const Figure sprint{.fills_passage = true,
                    .is_ground = true,
                    .daring = 0.85,
                    .needs_boost = true,
                    .offer = offer_sprint,
                    .draw = draw_sprint};

}  // namespace sledsong::stage::figures
