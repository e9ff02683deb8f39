#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_peaks(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.merit = 0.35 + std::min(traits.range_semitones / 40, 0.4) - 0.3 * std::abs(traits.rise);
    // Each summit is at the breath nearest to the melody's highest note.
    const int count = std::max(1, offer.frames_left() / 290);
    for (int peak = count; peak > 0; --peak) {
        const int frames = offer.frames_left() / peak;
        int highest = offer.latest();
        for (int i = offer.latest(); offer.frames_between(offer.latest(), i) < 0.7 * frames; ++i) {
            if (offer.frames_between(offer.latest(), highest) < 0.35 * frames ||
                offer.hits()[i].pitch > offer.hits()[highest].pitch)
                highest = i;
        }
        const int foot = offer.latest_hit().frame + frames;
        const int rising = std::max(offer.frames_between(offer.latest(), highest), frames * 35 / 100);
        if (frames < 200 || !offer.play_to_breath(rising - 10, rising + 45)) return false;
        const int falling = foot - offer.latest_hit().frame;
        if (falling < 50 || (peak > 1 && !offer.play_to_breath(falling - 30, falling + 30))) return false;
    }
    offer.play_to_end();
    return true;
}

/// Big hills, with steep flanks and a leap from each summit.
void draw_peaks(const Placement& placement, Wishes& wishes) {
    const double steepest = degrees_for(placement, 56, 88);
    for_each_stretch(placement, [&](Span span, int index) {
        const bool up = index % 2 == 0;
        if (up) leap_into(wishes, span.last);
        if (!up) land_softly(wishes, span.first);
        wishes.over(span, [&](Wish& wish, double share) {
            const double height = up ? share : 1 - share;
            wish.slope = (up ? -steepest : steepest) * eased(0.1 + height / 0.55);
            wish.speed = speed_near_crest(1.3 * wish.speed, eased((height - 0.25) / 0.7));
            wish.contour_px = 4;
            // Loud notes would each push him on up, past the summit.
            if (!up && height > 0.35 && height < 0.8) wish.weight = wishes.tuning.firm_weight;
        });
    });
}

}  // namespace

const Figure peaks{.fills_passage = true,
                   .is_ground = true,
                   .daring = 0.65,
                   .sinks = 0.3,
                   .needs_boost = true,
                   .offer = offer_peaks,
                   .draw = draw_peaks};

}  // namespace sledsong::stage::figures
