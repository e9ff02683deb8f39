#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

constexpr int longest_single_ramp_frames = 10 * frames_per_second;

bool offer_climb(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = 0.25 + 0.5 * traits.rise + 0.6 * traits.rising_runs + 0.8 * traits.swell;
    // Quick notes straighten it into one ramp.
    offer.merit -= 0.08 * std::clamp(traits.hits_per_second - 3, 0.0, 3.0);
    // A sledder sets out downhill.
    if (offer.first() == 0) offer.merit -= 1.5;
    mark_breaths(offer, 100, 190);
    return offer.frames_between(offer.first(), offer.last()) >= 120;
}

void draw_one_ramp(const Placement& placement, Wishes& wishes) {
    constexpr double slowest = 4.5;
    constexpr double fastest = 7.5;
    const double steepest = degrees_for(placement, 45, 75);
    leap_into(wishes, placement.marks.back());
    wishes.over(placement.span(), [&](Wish& wish, double share) {
        wish.slope = -steepest * mixed(0.45, 1, eased(1.6 * share));
        wish.speed = std::clamp(wish.speed, slowest, fastest);
        wish.weight = wishes.tuning.firm_weight;
        wish.contour_px = 0;
    });
}

/// Ramps that sweep ever more steeply up, until he has only just the speed to top each. The last is the steepest.
void draw_climb(const Placement& placement, Wishes& wishes) {
    // Whoever asks for a climb wants to see him gain height all through it.
    if (placement.asked && placement.span().frames() < longest_single_ramp_frames)
        return draw_one_ramp(placement, wishes);
    const double steepest = degrees_for(placement, 60, 92);
    const double foot = math::radians(math::Random(placement.form).between(24, 42));
    const double last = count_of(placement.marks) - 2;
    const double surge = mixed(0.15, 0.35, boldness(placement));
    for_each_stretch(placement, [&](Span span, int index) {
        leap_into(wishes, span.last);
        if (index > 0) land_softly(wishes, span.first);
        const double top = steepest * (last > 0 ? mixed(0.8, 1, index / last) : 1);
        wishes.over(span, [&](Wish& wish, double share) {
            const double height = eased((share - 0.12) / 0.7);
            wish.slope = mixed(foot, -top, height);
            wish.speed = speed_near_crest((1 + surge) * wish.speed,
                                          std::max(1 - eased(share / 0.3), eased((share - 0.5) / 0.45)));
            // Without its dip he would seem to be winched up one long ramp.
            wish.weight = index > 0 && share < 0.35 ? wishes.tuning.firm_weight : 2;
            wish.contour_px = 10 * (1 - height);
        });
    });
}

}  // namespace

const Figure climb{.fills_passage = true,
                   .is_ground = true,
                   .daring = 0.45,
                   .needs_boost = true,
                   .climbs = true,
                   .offer = offer_climb,
                   .draw = draw_climb};

}  // namespace sledsong::stage::figures
