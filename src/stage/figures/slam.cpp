#include "stage/shapes/jumps.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_slam(Offer& offer) {
    constexpr int recent_hits = 4;
    if (!offer.hop(18, longest_hop_frames)) return false;
    double before = 0;
    for (int i = 0; i < recent_hits; ++i) before += offer.hits()[std::max(0, offer.first() - i)].strength / recent_hits;
    const double strength = offer.latest_hit().strength;
    offer.merit = 1.5 * (strength - 0.7) + strength - before;
    // Without boost it takes a long drop, which suits a melody that falls.
    if (!may_boost_pads(offer.settings())) offer.merit -= 0.06 * offer.semitones_to_latest();
    return true;
}

void draw_slam(const Placement& placement, Wishes& wishes) {
    constexpr double least_speed = 7;
    const int hit = wishes.hit_on(placement.marks.back());
    const Span flight = wishes.fly_into(hit, std::min(wishes.hop_frames(hit - 1) - 3, 30));
    wishes.set_speed(flight, std::max(wishes.frames[flight.first].speed, least_speed), 30, 20);
    wishes.touches[hit].slam = true;
}

}  // namespace

const Figure slam{.daring = 0.6, .per_minute = 0.8, .fits_shaft = true, .offer = offer_slam, .draw = draw_slam};

}  // namespace sledsong::stage::figures
