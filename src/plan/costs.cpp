#include "plan/costs.hpp"

#include <algorithm>

#include "plan/moves/strokes.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan::costs {
namespace {

double squared(double value) { return value * value; }
double beyond(double value, double limit) { return std::max(0.0, value - limit); }

/// A square near 0 and a straight line far out, so that one wish that cannot be met does not drown the rest.
double miss(double error) { return 2 * (std::sqrt(1 + error * error) - 1); }

/// How far a pad at `slope` is from any that suits the time and the height to the landing after it.
double awkwardness(const Leg& leg, double slope, double speed) {
    if (leg.next->pad_slope) return 1.5 * std::abs(slope - *leg.next->pad_slope);
    if (leg.after_next == nullptr) return 0;
    const double frames = std::min(leg.after_next->frame - leg.next->frame, 40);
    const double drop_px = leg.after_next->drop_px;
    const double suited = std::clamp((drop_px - 0.3 * gravity * frames * frames) / (speed * frames), -0.5, 0.6);
    const double bendable = tuning::bend_per_frame * beyond(frames, 8);
    return beyond(slope, suited + bendable) + beyond(suited, slope + 0.004 * frames);
}

}  // namespace

double pace(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    return miss((outcome.mean_speed - situation.leg.pace) / tuning::pace_error);
}

double melody(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    if (situation.leg.landing == nullptr) return 0;
    const double drop_px = outcome.body.centre.y - situation.footing.body.centre.y;
    return miss((drop_px - wanted_drop_px(situation)) / tuning::melody_error_px);
}

double accent(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    const Aim* aim = situation.leg.landing;
    if (aim == nullptr) return 0;
    if (!aim->on_note) return squared(beyond(outcome.impact, 0.8) / 0.1);
    return miss((outcome.impact - aim->speed_into_pad - 2 * gravity) / tuning::impact_error);
}

double air_time(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    if (situation.leg.takeoff_frame) return 0;
    const double share = outcome.air_frames / (outcome.frame - situation.footing.frame);
    return miss((share - situation.leg.air_share) / tuning::air_share_error);
}

double jump_height(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    return miss((outcome.arc_px - situation.leg.jump_px) / tuning::jump_error_px);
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

double arrival(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const Leg& leg = situation.leg;
    const Body& body = outcome.body;
    const double into_pad = leg.next->speed_into_pad;
    const Heading pad = pad_heading(body, sketch.next_hand, into_pad);
    const double tilt = math::wrapped(body.attitude + body.spin - pad.sled_attitude());
    const double speed2 = dot(body.velocity, body.velocity);
    const double speed = std::sqrt(std::max(0.6 * speed2, speed2 - into_pad * into_pad));
    const double limit = steepness_limit(situation.settings);
    return squared(tilt / tuning::tilt_error) + squared(body.spin / tuning::spin_error) +
           squared(beyond(std::abs(pad.slope), limit - 0.15) / 0.1) +
           miss(awkwardness(leg, pad.slope, speed) / tuning::pad_slope_error) +
           miss((speed - leg.end_pace) / tuning::next_pace_error) * (leg.next->speed_on_pad ? 3 : 1) +
           squared(beyond(2.8, speed) / 0.4) +
           squared(beyond(speed, 0.8 * situation.settings.speed_limit_px_per_frame) / 0.5);
}

double handover(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const Leg& leg = situation.leg;
    const Body& body = outcome.body;
    const double tilt = math::wrapped(body.attitude - Heading::of(body.velocity, sketch.next_hand).sled_attitude());
    return miss((length(body.velocity) - leg.end_pace) / 0.5) + miss((outcome.frame - leg.end_frame) / 8) +
           squared(tilt / 0.2);
}

double restlessness(const Situation& /*situation*/, const Sketch& /*sketch*/, const Outcome& outcome) {
    return 10 * length(outcome.body.velocity);
}

}  // namespace sledsong::plan::costs
