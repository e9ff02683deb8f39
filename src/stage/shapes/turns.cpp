#include "stage/shapes/turns.hpp"

#include "stage/shapes/jumps.hpp"

namespace sledsong::stage {
namespace {

/// A shaft has a turn every few seconds, so each must pass over as few notes as it can.
bool is_quick(const Settings& settings) { return keeps_to_a_shaft(settings) && may_boost_pads(settings); }

int shortest_swing_frames(const Settings& settings) { return is_quick(settings) ? 15 : 19; }

/// The least time on the ramp. Without boost it must also take his speed.
int lip_frames_for(const Settings& settings) { return may_boost_pads(settings) ? 4 : 16; }

/// From a standstill on the wall, until he is going fast enough to leave it.
int getaway_frames(const Settings& settings) { return is_quick(settings) ? 5 : may_boost_pads(settings) ? 7 : 24; }

}  // namespace

bool offer_turn(Offer& offer) {
    return offer.hop(shortest_swing_frames(offer.settings()) + lip_frames_for(offer.settings()), longest_hop_frames) &&
           offer.hop(getaway_frames(offer.settings()) + (is_quick(offer.settings()) ? 4 : 5), longest_hop_frames);
}

bool offer_turn_within(Offer& offer, int least_frames, int most_frames) {
    std::optional<Offer> best;
    double best_cost = 0;
    for (int from = offer.latest() + 1; from <= offer.last(); ++from) {
        if (offer.frames_between(offer.latest(), from) > most_frames) break;
        Offer turn = offer;
        turn.play_to(from);
        if (!offer_turn(turn)) continue;
        const int wall_frames = turn.placement().marks.end()[-2] - offer.latest_hit().frame;
        if (wall_frames < least_frames || wall_frames > most_frames) continue;
        const double cost = turn.passed_hits() + 0.004 * wall_frames +
                            0.1 * offer.frames_off_model(offer.latest_hit().frame + wall_frames, 2);
        if (best && cost >= best_cost) continue;
        best = turn;
        best_cost = cost;
    }
    if (best) offer = *best;
    return best.has_value();
}

void draw_turn(const Placement& placement, Wishes& wishes, int wall_frame, const TurnShape& shape) {
    auto [wall_degrees, frames_before, frames_after, longest_swing_frames] = shape;
    // A lower swing keeps under a leg that is close overhead.
    if (keeps_to_a_shaft(wishes.settings_for(placement)) ||
        (placement.easings > 0 && figure_for(placement.kind).fills_passage)) {
        frames_before = std::min(frames_before, 22);
        longest_swing_frames = 20;
    }
    const double wall_slope = math::radians(wall_degrees);
    constexpr double least_across_px = 50;
    constexpr double sinking = 0.7;
    const int lip_frames = lip_frames_for(wishes.settings_for(placement));
    const int wall = wishes.hit_on(wall_frame);
    const Span swing = wishes.fly_into(wall, std::min(wishes.hop_frames(wall - 1) - lip_frames, longest_swing_frames));
    // The further he flies across, the more room there is under the way he came.
    const double across = std::max(2.7, least_across_px / swing.frames()) + 0.45 * placement.easings +
                          (may_boost_pads(wishes.settings_for(placement)) ? 0 : 0.3);
    const Vec2 launch{across, sinking - gravity * swing.frames()};
    const bool boost = wishes.frames[wall_frame].boost;
    wishes.set_speed({swing.first - lip_frames, swing.last}, length(launch) + 0.8, boost ? 22 : 30, 0);
    wishes.ease_into({swing.first - frames_before, swing.first}, boost ? math::angle_of(launch) : 0);
    wishes.over(swing, [&](Wish& wish, double) { wish = {math::angle_of(launch), across, 0, true, boost}; });
    wishes.touches[wall - 1].launch = launch;

    Touch& touch = wishes.touches[wall];
    touch.changes_hand = true;
    touch.pad_slope = wall_slope;
    const int getaway = getaway_frames(wishes.settings_for(placement));
    const double room_frames = std::min(wishes.hop_frames(wall) - getaway, 14);
    wishes.fly_into(wall + 1, std::min(touch.flight_frames, room_frames));
    const Span down{wall_frame, wall_frame + getaway + 8};
    const double speed = boost ? std::min(wishes.frames[down.last].speed, 6.0) : 4.5;
    wishes.set_speed({down.last, down.last}, speed, 0, 20);
    wishes.over(down, [&](Wish& wish, double share) {
        wish = {wall_slope, speed * std::min(1.0, 0.3 + 1.4 * share), 0, true, boost};
    });
    wishes.ease_out_of({down.last, down.last + frames_after}, boost ? wall_slope : wall_slope / 2);
}

}  // namespace sledsong::stage
