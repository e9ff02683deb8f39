#include "stage/shapes/loops.hpp"
#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_coil(Offer& offer) {
    const Traits traits = Traits::of(offer);
    const int frames =
        std::max(tightest_loop_frames - 4, std::min(loop_frames_for(offer) * 5 / 6, (offer.frames_left() - 50) / 4));
    // It leans to one side, so a long one would leave the shaft.
    const bool brief = keeps_to_a_shaft(offer.settings()) && !offer.is_asked();
    int count = 0;
    for (Offer more = offer;
         !(brief && count == 3) && offer_loop(more, count == 0 ? 10 : valley_frames_for(frames), frames); ++count)
        offer = more;
    offer.merit = 0.95 + 0.4 * traits.evenness;
    offer.play_to(brief ? std::min(offer.latest() + 1, offer.last()) : offer.last());
    return count >= 3 && (traits.hits_per_second >= 1.8 || offer.is_asked());
}

/// Loop after loop, in a row that climbs, runs level or sinks.
void draw_coil(const Placement& placement, Wishes& wishes) {
    const bool tall = keeps_to_a_shaft(wishes.settings_for(placement));
    const double tilt = math::radians(math::Random(placement.form).between(tall ? 58 : -34, tall ? 64 : 50));
    draw_loops(placement, wishes, (count_of(placement.marks) - 1) / 2, tilt / (1 + placement.easings));
}

}  // namespace

const Figure coil{.fills_passage = true,
                  .daring = 0.75,
                  .sinks = 0.4,
                  .needs_boost = true,
                  .loops = true,
                  .fits_shaft = true,
                  .marks_in_part = 2,
                  .offer = offer_coil,
                  .draw = draw_coil};

}  // namespace sledsong::stage::figures
