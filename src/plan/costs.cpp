#include "plan/costs.hpp"

#include <algorithm>

#include "plan/tuning.hpp"

namespace sledsong::plan::costs {
namespace {

double squared(double value) { return value * value; }
double beyond(double value, double limit) { return std::max(0.0, value - limit); }

/// A square near 0 and a straight line far out, so that one wish that cannot be met does not drown the rest.
double miss(double error) { return 2 * (std::sqrt(1 + error * error) - 1); }

/// The melody's cost of the hop after a pad at `slope`, were it as near to its wish as an easy runway allows.
double awkwardness(const Aim& aim, const std::optional<Aim>& after, double slope, double speed) {
    if (aim.pad_slope) return miss((slope - *aim.pad_slope) / tuning::pad_slope_error);
    if (!after) return 0;
    const double frames = std::min(after->frame - aim.frame, 40);
    const auto drop_px = [&](double ground_frames, double load) {
        const double air_frames = std::max(0.0, frames - ground_frames);
        const double exit_slope = std::max(-0.7, slope - load * beyond(ground_frames, 3.5) / speed);
        return speed * (ground_frames * (slope + exit_slope) / 2 + air_frames * exit_slope) +
               gravity * air_frames * air_frames / 2;
    };
    const double least_px = drop_px(aim.ground_frames.value_or(0.45 * frames), tuning::easy_load);
    const double most_px = drop_px(aim.ground_frames.value_or(std::max(3.0, 0.3 * frames)), 0);
    return tuning::foresight *
           miss((beyond(least_px, after->drop_px) + beyond(after->drop_px, most_px)) / tuning::melody_error_px);
}

/// Where he is well off the pace, the melody is ridden on a slope that brings him back to it.
double drop_for_pace_px(const Situation& situation) {
    const Leg& leg = situation.leg;
    const double speed = length(situation.footing.body.velocity) - 0.4;
    const double lack =
        beyond(leg.end_pace, speed + tuning::pace_slack) - beyond(speed, leg.end_pace + tuning::pace_slack);
    const double share = tuning::pace_drop_share * std::min(1.0, (leg.end_frame - leg.start_frame) / 20.0);
    return share * lack * speed / gravity;
}

double approach_onto(const Situation& situation, const Aim& aim, const Body& body, const Heading& pad) {
    const Leg& leg = situation.leg;
    const Vec2 velocity = body.velocity + Vec2{0, gravity};
    const Vec2 along = pad.along();
    const double speed = std::max(0.1, dot(velocity, along));
    const double into_pad = cross(along, velocity) * pad.hand;
    const double haste = miss((speed - leg.end_pace) / tuning::next_pace_error);
    return aim.insistence * (awkwardness(aim, leg.after_next, pad.slope, speed) +
                             (aim.speed_on_pad && speed < leg.end_pace ? 3 * haste : haste)) +
           miss((into_pad - aim.speed_into_pad) / tuning::impact_error) + squared(beyond(into_pad, 4.7) / 0.2) +
           squared(beyond(aim.least_impact + 0.4, into_pad) / 0.15) + squared(beyond(2.8, speed) / 0.4) +
           squared(beyond(speed, 0.8 * situation.settings.speed_limit_px_per_frame) / 0.5);
}

}  // namespace

double pace(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    return miss((outcome.mean_speed - situation.leg.pace) / tuning::pace_error);
}

double melody(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    if (!situation.leg.landing) return 0;
    const double drop_px = outcome.body.centre.y - situation.footing.body.centre.y;
    return miss((drop_px - situation.leg.drop_px - drop_for_pace_px(situation)) / tuning::melody_error_px);
}

double accent(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    const std::optional<Aim>& aim = situation.leg.landing;
    if (!aim) return 0;
    if (aim->least_impact > 0 && outcome.impact < aim->least_impact) return impossible;
    if (!aim->on_note) return squared(beyond(outcome.impact, 0.8) / 0.1);
    return miss((outcome.impact - aim->speed_into_pad - 2 * gravity) / tuning::impact_error);
}

double air_time(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    if (situation.leg.takeoff_frame) return 0;
    const double share = outcome.air_frames / (outcome.frame - situation.footing.frame);
    return miss((share - situation.leg.air_share) / tuning::air_share_error);
}

double jump_height(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    if (outcome.arc_px < situation.leg.least_arc_px) return impossible;
    return situation.settings.big_jumps * miss((outcome.arc_px - situation.leg.jump_px) / tuning::jump_error_px);
}

double strain(const Situation& /*situation*/, const Sketch& /*sketch*/, const Outcome& outcome) {
    return squared(beyond(outcome.stress, 0.6) / 0.2) + 0.7 * outcome.scraping_frames;
}

double echo(const Situation& situation, const Sketch& sketch, const Outcome& /*outcome*/) {
    if (situation.echo == nullptr) return 0;
    const Manner& now = sketch.manner;
    const Manner& then = *situation.echo;
    return (now.move == then.move ? 0 : 0.5) + miss((now.exit_slope - then.exit_slope) / 0.25) +
           miss((now.air_share - then.air_share) / 0.2);
}

double approach(const Situation& situation, const Body& body, double hand) {
    const std::optional<Aim>& aim = situation.leg.next;
    return aim ? approach_onto(situation, *aim, body, aim->pad_for(body, hand, aim->speed_into_pad)) : 0;
}

double arrival(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const std::optional<Aim>& aim = situation.leg.next;
    if (!aim) return 0;
    const Body& body = outcome.body;
    const Heading pad = aim->pad_for(body, sketch.next_hand, aim->speed_into_pad);
    const double tilt = math::wrapped(body.attitude + body.spin - pad.sled_attitude());
    // A flight that is meant to turn him cannot also end without spin.
    const double spin = situation.leg.turn == 0 ? body.spin : 0;
    return squared(tilt / tuning::tilt_error) + squared(beyond(std::abs(tilt), 0.8) / 0.08) +
           squared(spin / tuning::spin_error) + approach_onto(situation, *aim, body, pad);
}

double handover(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const Leg& leg = situation.leg;
    const Body& body = outcome.body;
    const double tilt = math::wrapped(body.attitude - Heading::of(body.velocity, sketch.next_hand).sled_attitude());
    return miss((length(body.velocity) - leg.end_pace) / 0.5) + miss((outcome.frame - leg.end_frame) / 8) +
           squared(tilt / 0.2);
}

}  // namespace sledsong::plan::costs
