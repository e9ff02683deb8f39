#include "plan/moves.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr double shortest_curve_px = 3;

double planned_bend(const Step& step) { return step.pad_slope - step.exit_slope; }
bool spins(const Task& task) { return task.step.somersault != 0; }

double boost_of(const Knobs& knobs, const Task& task) {
    return task.step.boost ? std::clamp(knobs.boost, -task.tuning.most_boost, task.tuning.most_boost) : 0;
}

/// The nearest slope that `--steepness` allows. On the way from a loop or a wall, the guide itself may be steeper.
double allowed_slope(double slope, const Task& task) {
    const Step& step = task.step;
    const double limit = math::radians(task.settings.steepness_degrees);
    const double guided = std::max(std::abs(math::wrapped(step.pad_slope)), std::abs(math::wrapped(step.exit_slope)));
    // The guide's fit keeps its bounds only very nearly.
    if (step.firm || guided > limit + math::radians(4)) return slope;
    const double upright = math::wrapped(slope);
    return slope + std::clamp(upright, -limit, limit) - upright;
}

void vary_landing(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    knobs.gap_share = std::clamp(knobs.gap_share + 0.3 * spread * random.wobble(), 0.04, 0.6);
    knobs.rear_px = std::clamp(knobs.rear_px + 3 * spread * random.wobble(), 0.3, 5.0);
    knobs.boost += task.tuning.boost_spread * spread * random.wobble() * 3 / (1 + task.step.contact_frames() / 2);
    // A line that he stays on must end just ahead of him.
    const double length_px = task.step.flies() ? task.tuning.length_spread * std::min(knobs.length_px, 30.0) + 3 : 3;
    knobs.length_px += length_px * spread * random.wobble();
}

/// The same slope means more to one who is slow.
double slope_noise(const Task& task, double spread, math::Random& random) {
    return task.tuning.slope_spread * spread * random.wobble() * 12 / (task.step.exit_speed + 4);
}

/// The pad from behind where he lands, for `reach_px` from under his centre.
Stroke pad_to(const Knobs& knobs, const Task& task, const State& state, std::optional<double> reach_px) {
    const Heading heading{task.step.hand, allowed_slope(knobs.pad_slope, task)};
    const Touchdown touch = touchdown(*state.rider, state.body.centre, heading, knobs.gap_share);
    // On a wall he first slides on upwards.
    const double back = std::min(0.0, dot(state.body.velocity, heading.along()) - 1);
    const double rear_px = touch.rear_px - knobs.rear_px - back * back * (task.step.boost ? 1.5 : 4);
    const double end_px = std::max(reach_px.value_or(touch.front_px + 0.6), touch.deepest_px + 0.6);
    // A tooth turns down from the lip, away from him.
    constexpr Tab tooth{.length_px = 5, .angle = -1.25};
    return {.start = {touch.under + heading.along() * rear_px, heading},
            .pad_px = end_px - rear_px,
            .tab = task.step.toothed ? tooth : Tab{},
            .boost = boost_of(knobs, task)};
}

/// How far it reaches from under his centre.
double reach_px(const Stroke& stroke, const State& state) {
    return stroke.pad_px + dot(stroke.start.at - state.body.centre, stroke.start.heading.along());
}

Stroke curved(const Knobs& knobs, const Task& task, const State& state) {
    const Step& step = task.step;
    Stroke stroke =
        step.hit < 0 ? Stroke{.start = state.lip, .boost = boost_of(knobs, task)} : pad_to(knobs, task, state, {});
    const double length_px = knobs.length_px + (step.flies() ? 0 : wanted_lead_px);
    stroke.curve_px = std::max(length_px - reach_px(stroke, state), shortest_curve_px);
    // He heads as the line does some way behind its end.
    const double behind_px = step.flies() ? 4 : wanted_lead_px;
    const double lag =
        (step.flies() ? planned_bend(step) : planned_bend(task.next)) * behind_px /
        std::max(step.flies() ? stroke.curve_px : task.next.exit_speed * task.next.contact_frames(), 2 * behind_px);
    const double end_slope = allowed_slope(knobs.exit_slope - lag, task);
    stroke.bend = (step.hit < 0 ? knobs.pad_slope : stroke.start.heading.slope) - end_slope;
    stroke.curl = end_slope - allowed_slope(end_slope - knobs.curl, task);
    return stroke;
}

// A straight line, for a short note.

double dash_weight(const Task& task) {
    const Step& step = task.step;
    if (step.hit < 0 || !step.flies() || spins(task)) return 0;
    const double turning_speed = std::abs(planned_bend(step)) * step.exit_speed;
    return step.straight || turning_speed < 0.35 ? 3 : turning_speed < 0.9 ? 0.6 : 0;
}

void vary_dash(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    vary_landing(knobs, task, spread, random);
    knobs.pad_slope = knobs.exit_slope =
        (knobs.pad_slope + 3 * knobs.exit_slope) / 4 + slope_noise(task, spread, random);
}

Stroke dash(const Knobs& knobs, const Task& task, const State& state) {
    return pad_to(knobs, task, state, knobs.length_px);
}

// A pad and a curve from it, or more of the curve that he is on.

double curve_weight(const Task& task) {
    const Step& step = task.step;
    if (task.is_stop() || spins(task) || !step.flies()) return 0;
    return step.hit >= 0 && step.contact_frames() * step.exit_speed < step.exit_speed + stage::to_nose_px ? 0.3 : 1;
}

void vary_curve(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    vary_landing(knobs, task, spread, random);
    const double together = slope_noise(task, spread, random);
    knobs.exit_slope += together;
    if (task.step.hit >= 0) knobs.pad_slope += together + slope_noise(task, spread, random);
    knobs.curl += task.tuning.curl_spread * spread * random.wobble();
}

// A curve that he is still on as the step ends.

double slide_weight(const Task& task) { return !task.is_stop() && !task.step.flies() ? 1 : 0; }

void vary_slide(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    vary_landing(knobs, task, spread, random);
    knobs.exit_slope += slope_noise(task, spread / 3, random);
    if (task.step.hit >= 0) knobs.pad_slope += slope_noise(task, spread, random);
}

// A curve with a tab on its lip. One end of the sled strikes the tab and the other is past it within a frame, which
// spins him as no smooth ramp can.

double flick_weight(const Task& task) { return spins(task) ? 1 : 0; }

void vary_flick(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    constexpr double highest_lift_px = 5.2;
    Tab& tab = knobs.tab;
    if (tab.length_px > 0) {
        vary_curve(knobs, task, spread / 3, random);
        tab.length_px = std::clamp(tab.length_px + spread * random.wobble(), 2.2, 9.0);
        tab.angle = std::clamp(tab.angle + 0.15 * spread * random.wobble(), 0.0, 1.0);
        if (tab.lift_px > 0) tab.lift_px = std::clamp(tab.lift_px + spread * random.wobble(), 0.1, highest_lift_px);
    } else {
        knobs.exit_slope += 0.2 * std::abs(task.step.somersault) / task.step.exit_speed;
        vary_curve(knobs, task, spread, random);
        knobs.run_out_share = random.between(0, 0.2);
        // Half a turn needs only a hook. A whole one needs a tab that he strikes deeply, yet squarely.
        const bool lifted = random.chance(std::abs(task.step.somersault) > 4 ? 1 : 0.2);
        tab.length_px = lifted ? random.between(2.2, 3.6) : random.between(2, 8);
        tab.angle = lifted ? random.between(0.02, 0.35) : random.between(0.2, 0.95);
        tab.lift_px = lifted ? random.between(2.8, highest_lift_px) : 0;
    }
    knobs.curl = 0;
}

Stroke flick(const Knobs& knobs, const Task& task, const State& state) {
    Stroke stroke = curved(knobs, task, state);
    // He must have stopped straining from the curve before the tab strains him.
    const double run_out_px = knobs.run_out_share * std::min(stroke.curve_px, 70.0);
    if (run_out_px >= shortest_curve_px) {
        stroke.curve_px -= run_out_px;
        stroke.run_out_px = run_out_px;
    }
    stroke.tab = knobs.tab;
    return stroke;
}

// A pad that he strikes at a tilt and leaves still spinning, as on a ceiling.

double glance_weight(const Task& task) {
    return spins(task) && task.step.hit >= 0 && task.step.contact_frames() < 3 ? 2 : 0;
}

void vary_glance(Knobs& knobs, const Task& task, double spread, math::Random& random) {
    vary_landing(knobs, task, 1.5 * spread, random);
    knobs.pad_slope += slope_noise(task, 3 * spread, random);
}

// His runners have no friction, so he ends against a buffer, on a ledge that leans towards it.

double stop_weight(const Task& task) { return task.is_stop() ? 1 : 0; }

void vary_stop(Knobs& knobs, const Task& /*task*/, double /*spread*/, math::Random& random) {
    knobs.length_px = random.between(10, 30);
    knobs.exit_slope = random.between(0.03, 0.12);
}

Stroke stop(const Knobs& knobs, const Task& /*task*/, const State& state) {
    constexpr double buffer_px = 11;
    constexpr double ledge_px = 16;
    return {.start = state.lip,
            .curve_px = knobs.length_px,
            .bend = math::wrapped(state.lip.heading.slope) - knobs.exit_slope,
            .run_out_px = ledge_px,
            .tab = {buffer_px, math::pi / 2}};
}

}  // namespace

const std::array<Move, move_count> moves{{
    {"dash", dash_weight, vary_dash, dash},
    {"curve", curve_weight, vary_curve, curved},
    {"slide", slide_weight, vary_slide, curved},
    {"flick", flick_weight, vary_flick, flick},
    {"glance", glance_weight, vary_glance, dash},
    {"stop", stop_weight, vary_stop, stop},
}};

}  // namespace sledsong::plan
