#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_one_ceiling(Offer& offer) {
    if (!offer_ceiling(offer)) return false;
    const Hit& top = offer.hits()[first_hit_from(offer.hits(), offer.placement().marks[1])];
    const int height = top.pitch - std::max(offer.hits()[offer.first()].pitch, offer.latest_hit().pitch);
    offer.merit = (may_boost_pads(offer.settings()) ? 0.55 : -0.35) + std::clamp(height / 8.0, -0.4, 0.5);
    return true;
}

}  // namespace

const Figure ceiling{
    .daring = 0.65, .per_minute = 0.6, .rises_high = true, .offer = offer_one_ceiling, .draw = draw_ceilings};

}  // namespace sledsong::stage::figures
