#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_plunge(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = 0.55 - 0.4 * traits.rise - 0.7 * traits.rising_runs;
    mark_breaths(offer, 150, 290);
    return offer.frames_between(offer.first(), offer.last()) >= 130;
}

/// Cliffs. He tips slowly over each, and sweeps out at its foot and up to the next.
void draw_plunge(const Placement& placement, Wishes& wishes) {
    const double steepest = degrees_for(placement, 68, 90);
    const double lip = math::radians(math::Random(placement.form).between(-38, -8));
    const double haste = mixed(1, 1.4, boldness(placement));
    for_each_stretch(placement, [&](Span span, int) {
        if (wishes.hit_on(span.first) > 1) leap_into(wishes, span.first);
        wishes.over(span, [&](Wish& wish, double share) {
            wish.slope = mixed(steepest, lip, eased((share - 0.5) / 0.42));
            wish.speed = speed_near_crest(haste * wish.speed, 1 - eased(share / 0.6) + eased((share - 0.7) / 0.3));
            wish.weight = share >= 0.6 ? 1 : placement.asked ? wishes.tuning.firm_weight : 2;
        });
    });
}

}  // namespace

const Figure plunge{.fills_passage = true,
                    .is_ground = true,
                    .daring = 0.65,
                    .sinks = 0.7,
                    .needs_boost = true,
                    .offer = offer_plunge,
                    .draw = draw_plunge};

}  // namespace sledsong::stage::figures
