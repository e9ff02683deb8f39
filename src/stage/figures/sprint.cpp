#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_sprint(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = std::min(traits.hits_per_second / 16, 0.35) + 1.2 * traits.swell;
    offer.play_to_end();
    const bool suits = offer.size() >= 0.45 && traits.hits_per_second >= 2.5 && offer.settings().speed != Speed::slow;
    return (suits || offer.is_asked()) && offer.frames_between(offer.first(), offer.last()) >= 160;
}

/// A ski jump: ever faster down a steep run-in, along the flat, and up a ramp at its end.
void draw_sprint(const Placement& placement, Wishes& wishes) {
    const Span span = placement.span();
    const double top = std::max(wishes.frames[span.last].speed * mixed(1.25, 1.5, boldness(placement)), 9.0);
    const double start = std::min(wishes.frames[span.first].speed, top / 1.6);
    const double run_in = degrees_for(placement, 35, 58);
    leap_into(wishes, span.first);
    wishes.over(span, [&](Wish& wish, double share) {
        wish.speed = mixed(start, top, eased((share - 0.2) / 0.6));
        wish.slope = run_in * eased((share - 0.05) / 0.25) * (1 - eased((share - 0.4) / 0.35)) -
                     math::radians(42) * eased((share - 0.72) / 0.22);
        wish.weight = 2;
        wish.contour_px = 10;
    });
    wishes.set_speed({span.last, span.last}, top, 0, 40);
}

}  // namespace

const Figure sprint{.fills_passage = true,
                    .is_ground = true,
                    .daring = 0.85,
                    .sinks = 0.3,
                    .needs_boost = true,
                    .offer = offer_sprint,
                    .draw = draw_sprint};

}  // namespace sledsong::stage::figures
