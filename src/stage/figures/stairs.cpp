#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

constexpr int longest_tread_frames = 24;

bool offer_stairs(Offer& offer) {
    const Traits traits = Traits::of(offer);
    const double rise = traits.rise + traits.rising_runs;
    if (may_boost_pads(offer.settings()) && rise + traits.swell > -0.25) offer.go_upwards();
    // Treads stand out best at a walking pace.
    offer.merit = 0.6 * traits.evenness + 0.3 * std::abs(rise) - 0.6 * std::max(0.0, traits.hits_per_second - 4);
    int treads = 0;
    for (int i = offer.first(); i < offer.last(); ++i)
        treads += offer.frames_between(i, i + 1) <= longest_tread_frames ? 1 : 0;
    offer.play_to_end();
    return treads >= 8;
}

/// A straight tread for each short note, and a landing for each long one.
void draw_stairs(const Placement& placement, Wishes& wishes) {
    constexpr double fastest = 7.5;
    const double pitch = placement.upwards ? -degrees_for(placement, 30, 42) : degrees_for(placement, 38, 48);
    for (int i = wishes.hit_on(placement.marks.front()); i < wishes.hit_on(placement.marks.back()); ++i) {
        const bool tread = wishes.hop_frames(i) <= longest_tread_frames;
        wishes.over({wishes.hits[i].frame, wishes.end_of_hop(i)}, [&](Wish& wish, double share) {
            if (!wish.boost) return;
            wish.slope = tread ? pitch : pitch * eased(2 * share - 0.6);
            wish.speed = std::min(0.85 * wish.speed, fastest);
        });
        if (!tread) continue;
        wishes.fly_into(i + 1, wishes.hop_frames(i) - 15 / wishes.frames[wishes.hits[i].frame].speed);
        wishes.touches[i].straight = true;
    }
}

}  // namespace

const Figure stairs{.fills_passage = true, .daring = 0.25, .sinks = 0.2, .offer = offer_stairs, .draw = draw_stairs};

}  // namespace sledsong::stage::figures
