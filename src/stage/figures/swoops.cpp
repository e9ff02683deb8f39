#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_swoops(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = 0.45 + std::min(traits.hits_per_second / 15, 0.4) + (traits.broken_chords ? 1.2 : 0);
    const int frames = offer.frames_left();
    return frames >= 130 && mark_breaths(offer, std::min(110, frames * 2 / 5), std::min(200, frames * 3 / 4)) >= 2;
}

/// A garland: one deep valley for each breath of the tune, with a crest or a leap between.
void draw_swoops(const Placement& placement, Wishes& wishes) {
    const double steepest = degrees_for(placement, 48, 80);
    const double tilt = math::radians(math::Random(placement.form).between(-10, 6));
    for_each_stretch(placement, [&](Span span, int) {
        leap_into(wishes, span.last);
        // The crest is in the middle of the leap.
        const auto half_leap = [&](int mark) {
            return static_cast<int>(wishes.touches[wishes.hit_on(mark) - 1].flight_frames / 2);
        };
        span = {span.first - half_leap(span.first), span.last - half_leap(span.last)};
        wishes.over(span, [&](Wish& wish, double share) {
            const double side = mixed(math::direction(math::pi * share).x, 1 - 2 * share, 0.7);
            wish.slope = tilt + 1.15 * steepest * side;
            wish.speed = speed_near_crest(1.25 * wish.speed, side * side);
            wish.weight = placement.asked ? wishes.tuning.firm_weight : 3;
        });
    });
}

}  // namespace

const Figure swoops{.fills_passage = true,
                    .is_ground = true,
                    .daring = 0.45,
                    .sinks = 0.25,
                    .needs_boost = true,
                    .offer = offer_swoops,
                    .draw = draw_swoops};

}  // namespace sledsong::stage::figures
