#include "plan/moves/strokes.hpp"

#include <algorithm>

#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

constexpr int least_air_frames = 2;

Push choose_push(const Situation& situation, math::Random& random, double speed) {
    if (!situation.settings.red_pads) return Push::none;
    const double lack = situation.leg.pace - speed;
    if (!random.chance(std::abs(lack) - 0.3)) return Push::none;
    return lack > 0 ? Push::boost : Push::brake;
}

bool fill(const Situation& situation, const Pen& pen, Ending ending, double flight_frames, Sketch& sketch) {
    if (!pen.holds() || pen.top_speed() > situation.settings.speed_limit_px_per_frame) return false;
    const Body launch = pen.launch();
    const Body end = flown(launch, flight_frames);
    const double frames = pen.frame() + flight_frames - situation.footing.frame;
    const double flight_px = length(launch.velocity + end.velocity) / 3 + (pen.speed() + length(end.velocity)) / 6;
    const double air_frames = std::max(0.0, flight_frames + 1 - pen.clearing_frames());
    sketch.runway = pen.runway();
    sketch.ending = ending;
    sketch.next_hand = pen.lip().heading.hand;
    sketch.leaving_frame = pen.frame();
    sketch.guess = {
        .body = end,
        .frame = pen.frame() + flight_frames,
        .impact = pen.impact(),
        .mean_speed =
            (pen.distance_px() + length(situation.footing.body.velocity) + flight_px * flight_frames) / frames,
        .air_frames = air_frames,
        .arc_px = arc_height_px(launch, flight_frames)};
    sketch.manner.exit_slope = pen.slope();
    sketch.manner.air_share = air_frames / frames;
    return true;
}

}  // namespace

Touchdown choose_touchdown(const Situation& situation, math::Random& random) {
    const Footing& footing = situation.footing;
    const std::optional<Aim>& aim = situation.leg.landing;
    const double spread = random.chance(0.3) ? 1.0 : tuning::impact_spread;
    const double speed = std::max(0.2, (aim ? aim->speed_into_pad : 0.8) * (1 + spread * random.wobble()));
    const Heading heading =
        aim ? aim->pad_for(footing.body, footing.hand, speed) : pad_heading(footing.body, footing.hand, speed);
    return touchdown(footing.rider, footing.body, heading, random.between(0.03, tuning::widest_gap_share));
}

Pen begin(const Situation& situation, math::Random& random) {
    const Footing& footing = situation.footing;
    if (footing.rolling) return {footing.lip, footing.body, footing.frame};
    const Touchdown touch = choose_touchdown(situation, random);
    const double ahead_px = touch.front_px + random.between(0.5, 2 + 0.7 * touch.speed_along);
    const Push push = situation.leg.landing ? choose_push(situation, random, touch.speed_along) : Push::none;
    return {touch, footing.frame + 1, 3 - touch.rear_px, ahead_px, push};
}

double choose_leaving_frame(const Situation& situation, math::Random& random, const Pen& pen) {
    const Leg& leg = situation.leg;
    if (leg.takeoff_frame) return *leg.takeoff_frame + 0.3 * random.wobble();
    const double earliest = pen.frame() + pen.clearing_frames();
    const double latest = leg.end_frame + 1 - least_air_frames;
    if (random.chance(0.3)) return random.between(earliest, latest);
    const double share = situation.echo != nullptr && random.chance(0.5) ? situation.echo->air_share : leg.air_share;
    const double frames = leg.end_frame - situation.footing.frame;
    const double air_frames = std::min(share * frames, 60.0) * (1 + 0.4 * random.wobble());
    return std::max(earliest, std::min(latest, leg.end_frame + 1 - air_frames));
}

double choose_exit_slope(const Situation& situation, math::Random& random, const Pen& pen, double leaving_frame) {
    const Leg& leg = situation.leg;
    const double bending_frames = std::max(0.0, leaving_frame - pen.frame());
    const double air_frames = leg.end_frame + 1 - leaving_frame;
    const double into_pad = leg.next ? leg.next->speed_into_pad : 0;
    const double for_pace_px =
        (leg.end_pace * leg.end_pace + into_pad * into_pad - pen.speed() * pen.speed()) / (2 * gravity);
    const double for_melody_px = leg.drop_px - (pen.lip().at.y - situation.footing.body.centre.y) + 6;
    const double drop_px = for_melody_px + (for_pace_px - for_melody_px) * random.between(-0.1, 0.9);
    const double speed = pen.speed() + 0.5 * gravity * std::max(0.0, pen.slope()) * bending_frames;
    const double sine =
        (drop_px - gravity * air_frames * air_frames / 2 - speed * bending_frames * 0.35 * pen.slope()) /
        (speed * (0.65 * bending_frames + air_frames));
    const double limit = steepness_limit(situation.settings);
    const double slope = std::clamp(sine * (1 + sine * sine / 5), -limit, limit) + 0.2 * random.wobble();
    return std::clamp(slope, -limit, limit);
}

void kick(Pen& pen, math::Random& random, double slope, double leaving_frame) {
    const double frames = leaving_frame - pen.clearing_frames() - pen.frame();
    const double exit_frames = std::min(random.between(0, 3.5), 0.5 * frames);
    const double bending_frames = frames - exit_frames;
    const double turn = pen.slope() - slope;
    if (turn > 0.02) {
        const double gain = gravity * (pen.slope() - turn / 3) * bending_frames / 2;
        const double speed = (pen.speed() + gain) / (1 + 0.4 * turn * turn / std::max(1.0, bending_frames));
        pen.bend_to(slope, speed * bending_frames);
    } else {
        pen.crest(slope, bending_frames, random.between(0.5, 0.85));
    }
    pen.leave_on(leaving_frame);
}

bool end_before_landing(const Situation& situation, const Pen& pen, Sketch& sketch) {
    const double flight_frames = situation.leg.end_frame - pen.frame();
    return flight_frames + 1.5 - pen.clearing_frames() >= least_air_frames && end_in_flight(situation, pen, sketch);
}

bool end_in_flight(const Situation& situation, const Pen& pen, Sketch& sketch) {
    return fill(situation, pen, Ending::before_landing, situation.leg.end_frame - pen.frame(), sketch);
}

bool end_in_gap(const Situation& situation, const Pen& pen, int gap_frames, Sketch& sketch) {
    sketch.gap_frames = gap_frames;
    return fill(situation, pen, Ending::in_gap, pen.clearing_frames() + gap_frames - 1, sketch);
}

bool end_rolling(const Situation& situation, Pen& pen, Sketch& sketch) {
    // The next runway is joined on while he is on this last line.
    pen.straight(12 + 1.5 * pen.speed());
    return fill(situation, pen, Ending::rolling, 0, sketch);
}

}  // namespace sledsong::plan
