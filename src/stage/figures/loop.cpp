#include "stage/shapes/loops.hpp"

namespace sledsong::stage::figures {
namespace {

/// How far the melody goes as he does without boost: down to the loop, up into it, and down from it.
double semitones_with_him(const Offer& offer) {
    const Hits& hits = offer.hits();
    const Hit& first = hits[offer.first()];
    const int rise = hits[first_hit_from(hits, offer.placement().marks[1])].pitch - first.pitch;
    return std::clamp(rise, -12, 12) - first.step_semitones / 2 -
           hits[std::min(offer.latest() + 1, offer.last())].step_semitones;
}

bool offer_single_loop(Offer& offer) {
    if (!offer_loop(offer, 0, loop_frames_for(offer))) return false;
    // Quick notes draw the roundest loop, and loud ones give it the speed.
    const double energy = offer.hits()[offer.first()].energy;
    offer.merit = std::min((offer.latest() - offer.first()) / 30.0, 0.5) + 0.9 * energy;
    // The quietest music stays calm.
    const double hush = std::max(0.0, 0.2 - std::min(energy, offer.hits()[offer.first()].intensity + 0.05));
    if (follows_the_tune(offer.settings())) offer.merit -= 8 * hush;
    if (!may_boost_loops(offer.settings()))
        offer.merit += 0.055 * semitones_with_him(offer) + offer.latest_hit().energy - 0.6;
    return true;
}

void draw_loop(const Placement& placement, Wishes& wishes) {
    const Wish& ground = wishes.frames[placement.marks[1]];
    const double tilt =
        ground.boost ? std::clamp(ground.slope / 2, math::radians(-22), math::radians(22)) : math::radians(14);
    draw_loops(placement, wishes, 1, tilt);
}

}  // namespace

const Figure loop{.daring = 0.7,
                  .per_minute = 1.6,
                  .sinks = 0.4,
                  .loops = true,
                  .fits_shaft = true,
                  .offer = offer_single_loop,
                  .draw = draw_loop};

}  // namespace sledsong::stage::figures
