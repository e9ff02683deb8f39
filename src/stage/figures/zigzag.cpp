#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_zigzag(Offer& offer) {
    constexpr int most_frames = 135;
    constexpr int floor_frames = 13;
    offer.merit = 0.6;
    const bool first = offer_ceiling(offer);
    return first && offer_ceiling(offer, floor_frames) &&
           offer.latest_hit().frame - offer.placement().marks[1] < most_frames;
}

}  // namespace

const Figure zigzag{
    .daring = 0.85, .per_minute = 0.2, .rises_high = true, .offer = offer_zigzag, .draw = draw_ceilings};

}  // namespace sledsong::stage::figures
