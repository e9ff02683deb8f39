#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_contour(Offer& offer) {
    const Traits traits = Traits::of(offer);
    offer.play_to_end();
    // The opening is where a viewer names the piece.
    offer.merit = (offer.first() == 0 ? 8 : 0.3) + std::min(traits.range_semitones / 24, 0.6);
    if (traits.broken_chords) offer.merit = -1;
    if (offer.is_asked())
        return offer.frames_between(offer.first(), offer.last()) >= 120 && traits.range_semitones >= 2;
    return traits.range_semitones >= 4 && offer.frames_between(offer.first(), offer.last()) >= 120 &&
           offer.settings().pitch_height_px >= 1.5;
}

/// The melody's line, drawn as large as its slopes allow.
void draw_contour(const Placement& placement, Wishes& wishes) {
    constexpr int stride_frames = 30;
    const Span span = placement.span();
    std::vector<double> steps(span.frames() / stride_frames + 1);
    for (int i = wishes.hit_on(span.first + 1); i < count_of(wishes.hits) && wishes.hits[i].frame < span.last; ++i)
        steps[(wishes.hits[i].frame - span.first) / stride_frames] += wishes.hits[i].step_semitones;
    double squares = 0;
    for (const double step : steps) squares += step * step;
    const double semitones_per_frame = std::sqrt(squares / count_of(steps)) / stride_frames;
    const double steepness = mixed(0.7, 1.1, boldness(placement));
    wishes.over(span, [&](Wish& wish, double) {
        wish.contour_px = std::min(steepness * wish.speed / (semitones_per_frame + 0.01), 42.0);
    });
}

}  // namespace

const Figure contour{.fills_passage = true,
                     .is_ground = true,
                     .daring = 0.15,
                     .needs_boost = true,
                     .offer = offer_contour,
                     .draw = draw_contour};

}  // namespace sledsong::stage::figures
