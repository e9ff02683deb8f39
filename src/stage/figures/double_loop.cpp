#include "stage/shapes/loops.hpp"

namespace sledsong::stage::figures {
namespace {

bool offer_double_loop(Offer& offer) {
    const int frames = loop_frames_for(offer) * 9 / 10;
    if (!offer_loop(offer, 0, frames) || !offer_loop(offer, valley_frames_for(frames), frames)) return false;
    offer.merit = 0.2 + std::min((offer.latest() - offer.first()) / 50.0, 0.7);
    return true;
}

void draw_double_loop(const Placement& placement, Wishes& wishes) {
    draw_loops(placement, wishes, 2,
               std::clamp(wishes.frames[placement.marks[1]].slope / 2, math::radians(-20), math::radians(20)));
}

}  // namespace

const Figure double_loop{.daring = 0.95,
                         .per_minute = 0.3,
                         .sinks = 0.5,
                         .needs_boost = true,
                         .loops = true,
                         .offer = offer_double_loop,
                         .draw = draw_double_loop};

}  // namespace sledsong::stage::figures
