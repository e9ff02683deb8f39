#include "plan/aim.hpp"

#include <algorithm>

#include "stage/guide/lanes.hpp"

namespace sledsong::plan {
namespace {

/// The speed that each red line gives him over the step.
double gain_per_boost(const Task& task) {
    return task.tuning.push_per_boost * (task.step.contact_frames() + (task.step.hit < 0 ? 0 : 0.5));
}

double homing_frames(const Task& task) { return task.tuning.homing_frames * (task.step.pinned ? 0.7 : 1); }

/// With no boost he cannot catch up along the way, so unless his place matters he keeps only to the guide's heights.
bool coasts(const Step& step) {
    return !step.boost && !step.pinned && !step.pad_is_set && math::direction(step.exit_slope).x > 0.3;
}

/// The change of velocity that would send him back to the guide.
Vec2 velocity_miss(const Task& task, const State& start, const Body& end) {
    return end.velocity - task.next.arrival + (end.centre - task.next.from - start.drift) * (1 / homing_frames(task));
}

bool is_dash(const Step& step) { return step.hit >= 0 && step.contact_frames() < 4.5; }

}  // namespace

double impact_for(const Task& task, const State& state) {
    constexpr double catching_up_frames = 250;
    const Step& step = task.step;
    if (step.boost || !step.in_lane) return step.impact;
    const double wanted_speed = length(step.arrival) - std::clamp(state.drift.x / catching_up_frames, -1.0, 1.0) +
                                gravity * state.drift.y / length(step.arrival);
    return stage::impact_to_shed(step.impact, length(state.body.velocity), wanted_speed, task.tuning);
}

Knobs aim_for(const Task& task, const State& state) {
    const Step& step = task.step;
    const Body& body = state.body;
    const double contact_frames = step.contact_frames();
    const Vec2 velocity = body.velocity + Vec2{0, step.hit < 0 ? 0 : gravity};
    const Heading planned_pad{step.hand, step.pad_slope};
    const double surplus = dot(body.velocity - step.arrival, planned_pad.along());
    const Vec2 off = body.centre - step.from - state.drift + planned_pad.along() * (surplus * contact_frames / 2);
    Vec2 mending = off * (-1 / (step.flight_frames + contact_frames / 2 + homing_frames(task)));
    mending = mending * std::min(1.0, 0.3 * step.exit_speed / (length(mending) + 1e-9));
    Vec2 launch = step.launch() + mending;
    if (coasts(step)) {
        const double speed = std::max(step.exit_speed + surplus, 1.05 * std::abs(launch.y));
        launch.x = step.hand * std::sqrt(speed * speed - launch.y * launch.y);
    }

    Knobs knobs{.exit_slope = Heading::of(launch, step.hand, step.exit_slope).slope};
    if (step.hit < 0) {
        knobs.pad_slope = step.pad_slope + math::wrapped(state.lip.heading.slope - step.pad_slope);
    } else if (step.pad_is_set) {
        knobs.pad_slope = step.pad_slope;
    } else {
        // A longer line can bend to take up more of the difference between the way in and the way out.
        const double speed = length(velocity);
        const double arriving = Heading::of(velocity, step.hand, step.pad_slope).slope;
        const double slack = 0.06 * std::max(0.0, contact_frames - 2) / std::max(speed, 3.0);
        const double fitting = knobs.exit_slope + step.pad_slope - step.exit_slope;
        knobs.pad_slope = std::clamp(arriving - stage::glance_for(impact_for(task, state) + gravity, speed),
                                     fitting - slack, fitting + 4 * slack);
        knobs.pad_slope = std::min(knobs.pad_slope, arriving - stage::glance_for(0.4, speed));
    }
    const double pad_speed =
        step.hit < 0 ? step.pad_speed + surplus : dot(body.velocity, Heading{step.hand, knobs.pad_slope}.along());
    const double coasting_speed =
        step.exit_speed - step.push * (contact_frames + (step.hit < 0 ? 0 : 1)) + pad_speed - step.pad_speed;
    const double exit_speed = step.boost ? length(launch) : coasting_speed;
    // Much more than the guide's push would only tip him over.
    const double planned_gain = step.push * contact_frames;
    const double gain = std::clamp(exit_speed - coasting_speed, planned_gain - 1.2, planned_gain + 1.2);
    knobs.boost = gain / gain_per_boost(task);
    knobs.length_px = (pad_speed + coasting_speed + gain) / 2 * contact_frames;
    return knobs;
}

// The numbers are a least-squares fit to the strokes that a search with five times the effort chose.
Knobs first_guess(Knobs aim, const Task& task, const State& state) {
    const Step& step = task.step;
    if (step.hit < 0 || step.pad_is_set || step.somersault != 0) return aim;
    const Body& body = state.body;
    const double speed = std::max(length(body.velocity), 2.0);
    const double shortness = 1 / std::max(step.contact_frames(), 1.0);
    const double impact = std::max(0.0, dot(body.velocity, Heading{step.hand, aim.pad_slope}.into_ground()));
    const double bend = aim.pad_slope - aim.exit_slope;
    aim.gap_share = 0.09;
    if (!step.flies()) return aim;
    // A short line has not finished turning him when he leaves it, least of all if he meets it nose down.
    const double tilt = step.hand * math::wrapped(body.attitude + body.spin - step.hand * aim.pad_slope);
    const double lag = (0.1 + 2 * std::clamp(tilt, -0.5, 0.5) / speed) * shortness;
    aim.pad_slope -= lag + 0.3 * bend * shortness;
    aim.exit_slope -= lag + 0.6 * bend * shortness;
    // A hard landing needs more line to push on, and takes speed.
    aim.length_px += (2.5 * impact + 5 * bend * speed) * shortness;
    aim.boost += 0.2 * aim.boost + 0.55 * impact * shortness;
    return aim;
}

Miss miss_of(const Task& task, const State& start, const Body& end) {
    const Step& next = task.next;
    const Vec2 off = end.centre - next.from - start.drift;
    const Vec2 along = next.arrival * (1 / std::max(length(next.arrival), 1e-3));
    const Vec2 miss = velocity_miss(task, start, end);
    if (coasts(task.step)) return {miss.y, length(end.velocity) - length(next.arrival), std::abs(off.y)};
    const Vec2 speeds = task.step.boost ? miss : end.velocity - next.arrival;
    return {dot(miss, quarter_turn(along)) * task.step.hand, dot(speeds, along), length(off)};
}

Knobs corrected(const Trial& trial, const Task& task) {
    const State& start = *trial.from;
    const Body& end = trial.outcome.body;
    Knobs knobs = trial.knobs;
    const Step& step = task.step;
    const Vec2 excess = velocity_miss(task, start, end) *
                        (1 / (1 + (step.flight_frames + step.contact_frames() / 2) / homing_frames(task)));
    const Heading exit{step.hand, knobs.exit_slope};
    const double turn =
        std::clamp((coasts(step) ? excess.y / std::abs(exit.along().x) : dot(excess, exit.into_ground())) /
                       std::max(step.exit_speed, 2.0),
                   -0.3, 0.3);
    knobs.exit_slope -= turn;
    if (is_dash(step)) knobs.pad_slope -= turn;
    if (!step.flies()) knobs.length_px += wanted_lead_px - trial.lead_px();
    knobs.length_px -= step.exit_speed * frames_late(task, trial.outcome);
    if (!step.boost) return knobs;
    knobs.boost -= dot(excess, exit.along()) / gain_per_boost(task);
    if (!step.flies()) knobs.length_px -= dot(excess, exit.along()) * step.contact_frames() / 2;
    return knobs;
}

Vec2 drift_after(const Task& task, const State& start, const Body& end) {
    constexpr double kept_px = 14;
    constexpr double lane_slope = 0.2;
    const Step& next = task.next;
    const Vec2 off = end.centre - next.from - start.drift;
    // A loop must close on the place where he really went in.
    if (next.pinned) return task.step.pinned ? start.drift : start.drift + off;
    const double share = std::min(1.0, task.step.frames / task.tuning.forgiving_frames);
    const Vec2 beyond = off * std::max(0.0, 1 - kept_px / (length(off) + 1e-9));
    if (next.boost) return start.drift * (1 - (next.in_lane ? share : share / 4)) + beyond;
    // Without boost he cannot catch up along the way, and only height can mend his speed.
    const double lacking_px = (dot(next.arrival, next.arrival) - dot(end.velocity, end.velocity)) / (2 * gravity);
    const double mended_share = std::min(0.5, task.step.frames / task.tuning.speed_keeping_frames);
    const Vec2 drift = start.drift + off + Vec2{0, std::clamp(lacking_px * mended_share, -25.0, 25.0)};
    // One who is ahead of the guide must be lower too.
    return next.in_lane ? Vec2{drift.x, std::max(drift.y, lane_slope * std::max(drift.x, 0.0))} : drift;
}

}  // namespace sledsong::plan
