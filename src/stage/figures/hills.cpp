#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_hills(Offer& offer) {
    constexpr int least_frames = 150;
    offer.merit = 2;
    if (offer.is_asked()) return offer.hop(least_frames, offer.frames_left());
    if (offer.first() == offer.last() || offer.frames_between(offer.first(), offer.first() + 1) < least_frames)
        return false;
    return offer.hop(least_frames, offer.frames_left());
}

/// Rolling ground through a silence.
void draw_hills(const Placement& placement, Wishes& wishes) {
    const Span span = placement.span();
    const int count = std::max(1, span.frames() / 130);
    wishes.fly_into(wishes.hit_on(span.last), 14);
    wishes.over(span, [&](Wish& wish, double share) {
        wish.slope = math::radians(wish.boost ? 24 : 19) * math::direction(math::full_turn * count * share).y;
        wish.firm = !wish.boost && count == 1;
        wish.speed = std::min(wish.speed, 6.0);
    });
}

}  // namespace

const Figure hills{.daring = 0.1, .per_minute = 20, .offer = offer_hills, .draw = draw_hills};

}  // namespace sledsong::stage::figures
