#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_tube(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = 0.6 * traits.evenness + std::min(traits.hits_per_second / 20, 0.3) - 0.2;
    return mark_breaths(offer, 80, 150) >= 2 && (traits.hits_per_second >= 1.2 || offer.is_asked());
}

/// A tunnel that winds down through the mountain.
void draw_tube(const Placement& placement, Wishes& wishes) {
    constexpr double highest_hop_frames = 13;
    const double bend = degrees_for(placement, 18, 30);
    const double tilt = math::radians(math::Random(placement.form).between(38, 50));
    for_each_stretch(placement, [&](Span span, int) {
        wishes.over(span, [&](Wish& wish, double share) {
            const double swing = bend * math::direction(math::full_turn * share).y;
            wish.slope = wish.boost ? tilt + swing : swing / 2;
        });
    });
    for (int i = wishes.hit_on(placement.marks.front()); i < wishes.hit_on(placement.marks.back()); ++i)
        wishes.fly_into(i + 1, std::min(wishes.touches[i].flight_frames, highest_hop_frames));
    wishes.roofs.push_back(placement.span());
}

}  // namespace

const Figure tube{.fills_passage = true, .daring = 0.3, .sinks = 0.7, .offer = offer_tube, .draw = draw_tube};

}  // namespace sledsong::stage::figures
