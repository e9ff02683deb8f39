#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_arc(Offer& offer) {
    constexpr int least_frames = 35;
    if (!offer_jump(offer, least_frames)) return false;
    offer.merit = 0.1 + 0.7 * offer.latest_hit().strength + 0.3 * offer.hits()[offer.first()].strength;
    // A level flight gains on a track that falls, so it suits a melody that rises. And it takes speed.
    if (!may_boost_pads(offer.settings()))
        offer.merit += 0.1 * offer.semitones_to_latest() + 0.7 * offer.latest_hit().energy - 0.15;
    // A long note is a long line, unless there is time for both.
    const int frames = offer.frames_between(offer.first(), offer.latest());
    if (offer.hits()[offer.first()].held_frames > 0.8 * frames && frames < 70 && follows_the_tune(offer.settings()))
        offer.merit -= 0.45;
    return true;
}

void draw_arc(const Placement& placement, Wishes& wishes) { draw_jump(placement, wishes); }

}  // namespace

const Figure arc{.daring = 0.45, .per_minute = 9, .offer = offer_arc, .draw = draw_arc};

}  // namespace sledsong::stage::figures
