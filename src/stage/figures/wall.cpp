#include "stage/shapes/turns.hpp"

namespace sledsong::stage::figures {
namespace {

/// On a loud chord.
bool offer_wall(Offer& offer) {
    if (!offer_turn(offer)) return false;
    offer.merit = 0.85 * offer.hits()[first_hit_from(offer.hits(), offer.placement().marks[1])].strength;
    return true;
}

void draw_wall(const Placement& placement, Wishes& wishes) {
    draw_turn(placement, wishes, placement.marks[1], {.wall_degrees = 80, .frames_after = 45});
}

}  // namespace

const Figure wall{.daring = 0.7, .per_minute = 0.5, .turns_back = true, .offer = offer_wall, .draw = draw_wall};

}  // namespace sledsong::stage::figures
