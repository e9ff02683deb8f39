#include "plan/costs.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

double squared(double value) { return value * value; }

/// A square near 0 that grows only in proportion further out, so that one great error does not drown the rest.
double softened(double error) { return std::abs(error) < 2 ? error * error : 4 * std::abs(error) - 4; }

double tilt_for(const Step& step, const Body& body) {
    return math::wrapped(body.attitude + body.spin - step.hand * step.pad_slope);
}

/// After a somersault it is enough to come down the right way up.
double leeway(const Task& task) { return task.step.somersault != 0 ? 3 : 1; }

double course(const Task& task, const Trial& /*trial*/, const Miss& miss) {
    const double strictness = task.step.pinned || task.next.pinned ? 2 : 1;
    return strictness *
           (softened(miss.across / (task.tuning.course_error * leeway(task))) +
            softened(miss.place_px / (task.tuning.place_error_px * leeway(task) * (1 + task.step.frames / 40.0))));
}

double pace(const Task& task, const Trial& /*trial*/, const Miss& miss) {
    return softened(miss.along / (task.tuning.speed_error * leeway(task)));
}

double accent(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    constexpr double least_slam_jolt = 3.9;
    const Step& step = task.step;
    if (step.hit < 0) return 0;
    const double impact = impact_for(task, *trial.from);
    const double kick = std::max(0.0, step.push) * std::min(step.contact_frames() + 1, 3.0);
    // A pad that only one end of the sled meets at first spreads the jolt too thinly to be seen.
    const double lacking =
        std::max(0.0, (step.slam ? least_slam_jolt : length({impact + gravity, kick})) - trial.outcome.jolt);
    return (softened((trial.impact() - impact) / task.tuning.impact_error) / 2 +
            softened(lacking / task.tuning.impact_error) * (step.slam ? 20 : 1)) /
               leeway(task) +
           trial.knobs.gap_share;
}

/// How he is turned for the next line, and how soon he needs it.
double poise(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const Body& body = trial.outcome.body;
    if (task.next.hit < 0) {
        const double lead = trial.lead_px();
        return squared((lead - wanted_lead_px) / 4) + squared(trial.outcome.air_frames) +
               (trial.lead_px() > clear_px ? 0 : 30);
    }
    const double spin = task.step.somersault != 0 ? 0 : body.spin;
    const double bump =
        trial.outcome.air_frames >= 2 ? 0 : task.tuning.bump_cost + 12 * std::max(0.0, 1.5 - task.next.impact);
    return squared(tilt_for(task.next, body) / task.tuning.tilt_error) + softened(spin / task.tuning.spin_error) + bump;
}

double somersault(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const Step& step = task.step;
    if (step.somersault == 0) return std::abs(trial.outcome.turn) > math::pi ? 50 : 0;
    if (makes_somersault(task, trial.outcome)) return 0;
    const double wanted = std::abs(step.somersault);
    const double turn = std::abs(trial.outcome.turn);
    return 60 + 60 * std::max({0.0, wanted - turn, turn - wanted - 2});
}

double strain(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const Tuning& tuning = task.tuning;
    return squared(std::max(0.0, trial.outcome.stress - tuning.comfortable_stress) / tuning.stress_error) +
           tuning.scrape_cost * trial.outcome.scraping_frames;
}

/// Like notes should have like lines, and a curve should be one sweep.
double neatness(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const Stroke& stroke = trial.stroke;
    const double length = (trial.knobs.length_px - trial.aim->length_px) / (std::min(trial.aim->length_px, 40.0) + 12);
    const double planned_bend = task.step.pad_slope - task.step.exit_slope;
    const double kink =
        stroke.curve_px > 0
            ? (task.step.straight ? 6 : 0.25) + squared(stroke.curl / task.tuning.kink_error) +
                  squared((stroke.bend - planned_bend) / (task.tuning.kink_error * (task.step.flies() ? 2 : 0.7)))
            : 0;
    return squared(length / task.tuning.length_error) + kink / leeway(task);
}

double steadiness(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const double boost = trial.stroke.boost;
    const double reversal = std::min(std::abs(boost), std::abs(trial.from->boost));
    return squared((boost - trial.from->boost) / task.tuning.boost_error) / 4 +
           (boost * trial.from->boost < 0 ? 0.3 * reversal : 0);
}

double takeoff(const Task& task, const Trial& trial, const Miss& /*miss*/) {
    const int late_frames = frames_late(task, trial.outcome);
    return late_frames == 0 ? 0 : task.tuning.takeoff_cost + 2 * std::abs(late_frames);
}

}  // namespace

const std::array<Cost, cost_count> costs{{
    {"course", course},
    {"pace", pace},
    {"accent", accent},
    {"poise", poise},
    {"somersault", somersault},
    {"strain", strain},
    {"neatness", neatness},
    {"steadiness", steadiness},
    {"takeoff", takeoff},
}};

Bill bill_for(const Task& task, const Trial& trial) {
    Bill bill{};
    if (task.is_stop()) return bill;
    const Miss miss = miss_of(task, *trial.from, trial.outcome.body);
    for (std::size_t i = 0; i < cost_count; ++i) bill[i] = costs[i].measure(task, trial, miss);
    return bill;
}

double total_of(const Bill& bill) {
    double total = 0;
    for (const double cost : bill) total += cost;
    return total;
}

bool makes_somersault(const Task& task, const Outcome& outcome) {
    constexpr double least_flip = 0.86 * math::full_turn;
    constexpr double widest_tilt = 0.75;
    if (task.step.somersault == 0) return true;
    // Either way round will do.
    const double turn = std::abs(outcome.turn);
    const bool whole = std::abs(task.step.somersault) > 5;
    return std::abs(tilt_for(task.next, outcome.body)) < widest_tilt &&
           (whole ? turn >= least_flip && turn < 1.35 * math::full_turn : turn < 5);
}

}  // namespace sledsong::plan
