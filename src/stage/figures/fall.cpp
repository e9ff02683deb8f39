#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_fall(Offer& offer) {
    if (!offer.hop(38, longest_hop_frames)) return false;
    const Hit& from = offer.hits()[offer.first()];
    const bool pauses = from.held_frames < offer.frames_between(offer.first(), offer.latest()) - 24;
    offer.merit = (pauses ? 0.2 : -0.3) + 0.6 * offer.latest_hit().strength - 0.08 * offer.semitones_to_latest();
    return true;
}

/// Off an edge, through a pause, onto a loud chord.
void draw_fall(const Placement& placement, Wishes& wishes) {
    constexpr double drop_px = 100;
    Placement short_fall = placement;
    short_fall.size /= 3;
    draw_jump(short_fall, wishes, {.drop_px = drop_px});
    wishes.ease_out_of({placement.marks.back(), placement.marks.back() + 30}, math::radians(28));
}

}  // namespace

const Figure fall{.daring = 0.5, .per_minute = 0.7, .offer = offer_fall, .draw = draw_fall};

}  // namespace sledsong::stage::figures
