#include "stage/shapes/loops.hpp"
#include "stage/shapes/traits.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_spiral(Offer& offer) {
    const Traits traits = Traits::of(offer);
    // It opens out as the music swells, and winds in as it ebbs.
    const bool opens = traits.swell > 0;
    const int count = std::max(3, offer.frames_left() / 135);
    const double widest_frames = std::min(122.0, 1.3 * offer.frames_left() / count - tightest_loop_frames);
    if (widest_frames < 1.5 * tightest_loop_frames) return false;
    for (int loop = 0; loop < count; ++loop) {
        const double share = loop / (count - 1.0);
        const auto frames = static_cast<int>(mixed(tightest_loop_frames, widest_frames, opens ? share : 1 - share));
        if (!offer_loop(offer, loop == 0 ? 10 : valley_frames_for(frames), frames)) return false;
    }
    const std::vector<int>& marks = offer.placement().marks;
    const double growth = 1.0 * (marks[2 * count] - marks[2 * count - 1]) / (marks[2] - marks[1]);
    if (opens ? growth < 1.3 : growth > 1 / 1.3) return false;
    offer.merit = 0.85 + std::abs(traits.swell);
    offer.play_to_end();
    return traits.hits_per_second >= 1.8 || offer.is_asked();
}

/// Loops that grow or shrink, like a shell's.
void draw_spiral(const Placement& placement, Wishes& wishes) {
    const int count = (count_of(placement.marks) - 1) / 2;
    const std::vector<int>& marks = placement.marks;
    const bool opens = marks[2 * count] - marks[2 * count - 1] > marks[2] - marks[1];
    draw_loops(placement, wishes, count, math::radians(opens && placement.easings == 0 ? -14 : 24), opens ? 0.7 : 1.1,
               opens ? 1.1 : 0.7);
}

}  // namespace

const Figure spiral{.fills_passage = true,
                    .daring = 0.68,
                    .sinks = 0.4,
                    .needs_boost = true,
                    .loops = true,
                    .marks_in_part = 2,
                    .offer = offer_spiral,
                    .draw = draw_spiral};

}  // namespace sledsong::stage::figures
