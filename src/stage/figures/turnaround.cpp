#include "stage/shapes/turns.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_turnaround(Offer& offer) {
    offer.merit = 0.6;
    return offer_turn(offer);
}

void draw_turnaround(const Placement& placement, Wishes& wishes) { draw_turn(placement, wishes, placement.marks[1]); }

}  // namespace

const Figure turnaround{
    .daring = 0.4, .per_minute = 1.5, .turns_back = true, .offer = offer_turnaround, .draw = draw_turnaround};

}  // namespace sledsong::stage::figures
