#include "plan/pieces/flight.hpp"

#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan::pieces {
namespace {

/// His moment of inertia over his mass.
constexpr double gyration_px2 = 49;
constexpr double runner_arm_px = 7.5;
/// Any deeper throws him off the sled.
constexpr double deepest_flick_px = 4.5;

/// The turn, nearest to the leg's own, that would bring him square onto the next pad.
double turn_to_pad(const Leg& leg, const Body& body, double hand, double frames) {
    const double wanted = hand * leg.turn;
    if (!leg.next) return wanted;
    const Heading pad =
        leg.next->pad_for(flown(body, frames), leg.changes_hand ? -hand : hand, leg.next->speed_into_pad);
    return wanted + math::wrapped(pad.sled_attitude() - body.attitude - wanted);
}

struct Flick {
    double more_spin;
    Body after;
};

/// About what it takes, and does to him, with `frames` to go until the landing.
Flick flick_for(const Leg& leg, const Body& body, double hand, double frames) {
    const Vec2 up = -quarter_turn(math::direction(body.attitude));
    Flick flick{0, body};
    // The push changes where he lands, and so the turn; twice round is near enough.
    for (int i = 0; i < 2; ++i) {
        flick.after.spin = spin_for(turn_to_pad(leg, flick.after, hand, frames), frames);
        flick.more_spin = flick.after.spin - body.spin;
        flick.after.velocity = body.velocity + up * (std::abs(flick.more_spin) * gyration_px2 / runner_arm_px);
    }
    return flick;
}

/// How far the flicked point lands from where his other low points do, frame by frame. The speck must fit between.
double room_for_speck_px(double speed, bool flicks_tail) {
    constexpr double tail_to_nose_px = 15;
    const double to_feet_px = flicks_tail ? 10 : 5;
    const auto off_step_px = [&](double px) { return std::abs(px - speed * std::floor(px / speed + 0.5)); };
    return std::min(off_step_px(tail_to_nose_px), off_step_px(to_feet_px));
}

/// Judges a ramp by the flight that a flick would make of it.
double flight_to_come(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const Leg& leg = situation.leg;
    const double frames = leg.end_frame - outcome.frame;
    if (frames < 8) return costs::impossible;
    const Flick flick = flick_for(leg, outcome.body, sketch.next_hand, frames + 1);
    const double turn = std::abs(flown(flick.after, frames).attitude - flick.after.attitude);
    const Outcome flight{.body = flown(flick.after, frames), .arc_px = arc_height_px(flick.after, frames + 1)};
    const double hand = leg.changes_hand ? -sketch.next_hand : sketch.next_hand;
    const double room_px = room_for_speck_px(length(outcome.body.velocity), flick.more_spin > 0);
    const double cramp = std::min(1.0, std::abs(flick.more_spin) / 0.04) * 5 * std::max(0.0, 2 - room_px);
    return cramp + costs::jump_height(situation, sketch, flight) + 0.5 * costs::melody(situation, sketch, flight) +
           costs::approach(situation, flight.body, hand) +
           100 * std::max(0.0, std::abs(flick.more_spin) - tuning::easy_flick_spin) +
           20 * std::max(0.0, leg.least_turn + 0.15 - turn);
}

double full_turn_made(const Situation& situation, const Sketch& /*sketch*/, const Outcome& outcome) {
    const Leg& leg = situation.leg;
    if (leg.least_turn == 0) return 0;
    // Only the ends of the flight are known, and the spin that is left tells how many times he went round.
    const double way = leg.turn * situation.footing.hand > 0 ? 1 : -1;
    const Body& end = outcome.body;
    const double roughly = end.attitude - flown(end, situation.footing.frame - outcome.frame).attitude;
    const double turn = roughly + math::wrapped(end.attitude - situation.footing.body.attitude - roughly);
    return way * turn >= leg.least_turn ? 0 : costs::impossible;
}

bool ramp(const Situation& situation, math::Random& random, Sketch& sketch) {
    const Leg& leg = situation.leg;
    Pen pen = begin(situation, random);
    if (leg.most_exit_slope > leg.least_exit_slope && random.chance(0.92)) {
        const double slope = random.between(leg.least_exit_slope, leg.most_exit_slope);
        const double turn = pen.slope() - slope;
        if (random.chance(0.3)) pen.run_until(pen.frame() + random.between(0, 0.2 * (leg.end_frame - pen.frame())));
        if (turn > 0.03) pen.bend_to(slope, pen.speed() * pen.speed() * turn / random.between(0.3, 1.3) + 8);
        pen.straight(random.between(3, 18));
    }
    return end_in_gap(situation, pen, random.chance(0.5) ? 1 : 2, sketch);
}

/// Whether any of his low points but the flicked one would be within the line's ends on some frame, past or to come.
bool catches_more(const Footing& footing, physics::PointName flicked, Vec2 middle, Vec2 along, double half_px) {
    const double step_px = dot(footing.body.velocity, along);
    for (const physics::PointName name : {physics::tail, physics::nose, physics::left_foot}) {
        const double at_px = dot(physics::position_of(footing.rider.points[name]) - middle, along);
        const double frames_away = std::floor(0.5 - at_px / step_px);
        if (name != flicked && std::abs(at_px + frames_away * step_px) < half_px + 0.25) return true;
    }
    return false;
}

bool flick(const Situation& situation, math::Random& random, Sketch& sketch) {
    const Footing& footing = situation.footing;
    const Body& body = footing.body;
    const double frames = situation.leg.end_frame - footing.frame;
    const Flick wanted = flick_for(situation.leg, body, footing.hand, frames + 1);

    // Lifting the tail turns him clockwise, whichever way up he is.
    const physics::PointName flicked = wanted.more_spin > 0 ? physics::tail : physics::nose;
    const physics::Point& point = footing.rider.points[flicked];
    const Vec2 step{point.x - point.prev_x, point.y - point.prev_y + gravity};
    Heading heading = Heading::of(step, footing.hand);
    // A line that is tilted against him pushes backwards too, which helps to turn him forwards and hinders the reverse.
    const bool leading = wanted.more_spin * footing.hand < 0;
    heading.slope -= random.between(0.03, leading ? tuning::back_flick_tilt : 0.4);
    const Vec2 down = heading.into_ground();
    const double arm_px = std::abs(cross(physics::position_of(point) - body.centre, down));
    if (arm_px < 3) return false;
    const double rigid_px = std::abs(wanted.more_spin) * (gyration_px2 + arm_px * arm_px) / arm_px;
    const double depth_px = random.between(std::min(tuning::least_flick_factor * rigid_px, deepest_flick_px - 1.2),
                                           std::min(tuning::most_flick_factor * rigid_px, deepest_flick_px));
    const double length_px = random.between(1.6, 5);
    const Vec2 middle = physics::position_of(point) + step - down * std::max(depth_px, 0.1) +
                        heading.along() * (length_px * random.between(-0.3, 0.3));
    // When he is slow, some other point nearly always passes, but it may well pass clear above.
    const bool chances_it = random.chance(length(body.velocity) < 5.4 ? 0.3 : 0.03);
    if (!chances_it && catches_more(footing, flicked, middle, heading.along(), length_px / 2)) return false;

    sketch.runway = {.start = {middle - heading.along() * (length_px / 2), heading}, .arc_count = 1};
    sketch.runway.arcs[0] = {length_px};
    if (std::abs(wanted.more_spin) < 0.02 && random.chance(0.1)) sketch.runway.arc_count = 0;
    sketch.ending = Ending::before_landing;
    sketch.next_hand = situation.leg.changes_hand ? -footing.hand : footing.hand;
    sketch.leaving_frame = footing.frame + 1;
    // The guess is the same for all, so that it is riding that tells them apart.
    sketch.guess = {.body = flown(wanted.after, frames),
                    .frame = footing.frame + frames,
                    .air_frames = frames,
                    .arc_px = situation.leg.jump_px};
    return true;
}

constexpr std::array ramp_moves{Move{ramp}};
constexpr std::array ramp_costs{Cost{costs::accent}, Cost{costs::strain}, Cost{flight_to_come, 1, true}};
constexpr std::array flick_moves{Move{flick}};
constexpr std::array flick_costs{Cost{costs::jump_height, 0.5}, Cost{costs::strain, 0.3}, Cost{full_turn_made},
                                 Cost{costs::arrival, 1, true}};

}  // namespace

double height_px_of(const cues::SetPiece& piece, const Settings& settings, const Aims& aims) {
    const int frames = aims[piece.last].frame - aims[piece.first].frame;
    const double air_frames = piece.takeoff ? aims[piece.last].frame - piece.takeoff->frame : 0.86 * frames - 3;
    // He must also be able to get that high from under the speed limit.
    const double fastest = 0.72 * settings.speed_limit_px_per_frame / 1.6;
    return std::min(tuning::arc_share * gravity * air_frames * air_frames / 8, fastest * fastest / (2 * gravity));
}

void prepare_high_flight(const cues::SetPiece& piece, const Settings& settings, Aims& aims) {
    const double rising_speed = std::sqrt(2 * gravity * height_px_of(piece, settings, aims));
    const double angle_factor = 1.2 / math::direction(std::min(steepness_limit(settings), math::radians(48))).y;
    gather_speed(aims, piece.first, std::max(tuning::slowest_arc_pad_speed, angle_factor * rising_speed), settings);
    make_room(aims, piece.first, height_px_of(piece, settings, aims));
    const bool high = rising_speed > 4;
    aims[piece.first].pad_slope = high ? 0.25 : 0.1;
    aims[piece.first].insistence = high ? 1 + 0.6 * settings.big_jumps : 1;
    if (piece.climax) aims[piece.last].speed_into_pad = 4;
}

Legs with_flick(Leg leg) {
    leg.repertoire = {ramp_moves, ramp_costs};
    return {leg, continued(leg, {.moves = flick_moves, .costs = flick_costs, .sketches = 3, .trials = 3})};
}

}  // namespace sledsong::plan::pieces
