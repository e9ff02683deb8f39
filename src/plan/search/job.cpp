#include "plan/search/job.hpp"

#include <algorithm>

#include "physics/cells.hpp"

namespace sledsong::plan {
namespace {

/// With a margin over what the verifier asks.
constexpr double least_bump_impact = 1.22;

std::size_t choose_move(const std::array<double, move_count>& weights, math::Random& random) {
    double total = 0;
    for (const double weight : weights) total += weight;
    double left = random.between(0, total);
    std::size_t chosen = 0;
    for (std::size_t move = 0; move < move_count && left >= 0; ++move) {
        if (weights[move] > 0) chosen = move;
        left -= weights[move];
    }
    return chosen;
}

/// It can be told without riding.
bool is_too_soft(const Trial& trial, const Task& task) {
    return task.step.hit >= 0 && trial.from->air_frames < 2 && trial.impact() < least_bump_impact;
}

/// What the rough rides let pass at a cost, so that the next round could mend it.
Rejection shortfall_of(const Trial& trial, const Task& task) {
    if (!makes_somersault(task, trial.outcome)) return Rejection::no_somersault;
    // He must stop short of the line that the next step joins on.
    const bool overruns = !task.is_stop() && !task.step.flies() && trial.lead_px() <= clear_px;
    return overruns ? Rejection::left_early : Rejection::none;
}

/// The last lines, which he can still touch in the next step.
Lines lines_under_him(const Trial& trial) {
    constexpr double behind_px = 16;
    double reach_px = length(trial.lip.at - trial.outcome.body.centre) + behind_px;
    auto first = trial.lines.end();
    for (; first != trial.lines.begin() && reach_px > 0; reach_px -= length(first->to - first->from)) --first;
    return {first, trial.lines.end()};
}

}  // namespace

bool end_alike(const Body& a, const Body& b) {
    constexpr double alike_speed = 0.12;
    const Vec2 difference = a.velocity - b.velocity;
    return dot(difference, difference) < alike_speed * alike_speed && std::abs(a.attitude - b.attitude) < 0.05;
}

void Job::add_trial(const Task& task, std::size_t start, std::size_t move, const Knobs& knobs) {
    if (trial_count_ == trials_.size()) trials_.emplace_back();
    Trial& trial = trials_[trial_count_];
    trial.from = &(*starts_)[start]->state;
    trial.aim = &aims_[start];
    trial.move = move;
    trial.knobs = knobs;
    trial.stroke = moves[move].stroke(knobs, task, *trial.from);
    trial.lines = trial.from->under;
    trial.lip = draw(trial.stroke, task.settings.line_detail_px, trial.lines);
    trial.rejection = is_too_soft(trial, task) ? Rejection::too_soft : Rejection::none;
    ++tally_.tried[move];
    if (trial.rejection != Rejection::none) return tally_.count(trial.rejection);
    queue_.push_back(&trial);
    queued_.push_back({(*starts_)[start]->cost, trial_count_++, start});
}

void Job::try_new(const Task& task, std::size_t count, double spread, math::Random& random) {
    std::array<double, move_count> weights{};
    for (std::size_t move = 0; move < move_count; ++move) weights[move] = moves[move].weight(task);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t start = i % starts_->size();
        const std::size_t move = choose_move(weights, random);
        Knobs knobs = aims_[start];
        moves[move].vary(knobs, task, spread, random);
        add_trial(task, start, move, knobs);
    }
}

void Job::try_near_best(const Task& task, std::size_t count, double spread, math::Random& random) {
    constexpr double parent_count = 10;
    for (std::size_t i = 0; i < count; ++i) {
        const double luck = random.share();
        const Ranked& parent =
            ranking_[std::min(static_cast<std::size_t>(luck * luck * parent_count), ranking_.size() - 1)];
        const Trial& trial = trials_[parent.trial];
        const bool corrects = random.chance(task.step.somersault == 0 ? 0.7 : 0.25);
        Knobs knobs = corrects ? corrected(trial, task) : trial.knobs;
        moves[trial.move].vary(knobs, task, spread * random.between(0.3, 1.5), random);
        add_trial(task, parent.start, trial.move, knobs);
    }
}

void Job::rank_queue(const Task& task) {
    // The rough solver cannot ride into a buffer.
    if (!task.is_stop()) rides_.estimate(queue_, task, tally_);
    for (Ranked entry : queued_) {
        const Trial& trial = trials_[entry.trial];
        if (trial.rejection != Rejection::none) {
            tally_.count(trial.rejection);
            continue;
        }
        ++tally_.ridden[trial.move];
        entry.cost += total_of(bill_for(task, trial));
        ranking_.push_back(entry);
    }
    std::ranges::sort(ranking_);
    queue_.clear();
    queued_.clear();
}

void Job::choose_finals(const Task& task, const Past& past) {
    const std::size_t wanted =
        std::clamp<std::size_t>(static_cast<std::size_t>(task.tuning.finalists), 1, finals_.size());
    final_count_ = 0;
    std::erase_if(ranking_, [&](const Ranked& entry) {
        Trial& trial = trials_[entry.trial];
        const auto resembles = [&](const Final& other) {
            return end_alike(trial.outcome.body, other.trial->outcome.body);
        };
        if (final_count_ == wanted ||
            (!task.is_stop() && std::ranges::any_of(std::span(finals_).first(final_count_), resembles)))
            return false;
        if (const Rejection shortfall = shortfall_of(trial, task); shortfall != Rejection::none) {
            tally_.count(shortfall);
        } else if (past.is_disturbed_by(trial.own_lines(), *(*starts_)[entry.start])) {
            tally_.count(Rejection::cuts_past);
        } else {
            finals_[final_count_++].trial = &trial;
        }
        return true;
    });
}

std::shared_ptr<Run> Job::run_of(const Task& task, const Final& final, const Past& past) {
    const Trial& trial = *final.trial;
    const auto reject = [&](Rejection rejection) {
        tally_.count(rejection);
        return nullptr;
    };
    if (trial.rejection != Rejection::none) return reject(trial.rejection);
    if (const Rejection shortfall = shortfall_of(trial, task); shortfall != Rejection::none) return reject(shortfall);
    auto run = std::make_shared<Run>();
    run->before = (*starts_)[trial.aim - aims_.data()];
    run->depth = run->before->depth + 1;
    run->state = {.rider = final.rider,
                  .body = trial.outcome.body,
                  .frame = final.frame,
                  .air_frames = trial.outcome.air_frames,
                  .lip = trial.lip,
                  .under = task.step.flies() ? Lines{} : lines_under_him(trial),
                  .drift = drift_after(task, *trial.from, trial.outcome.body),
                  .boost = trial.stroke.boost};
    run->lines.assign(trial.own_lines().begin(), trial.own_lines().end());
    run->footprint = final.footprint;
    run->measure_bounds();
    if (past.catches(*run)) return reject(Rejection::meets_old_line);
    if (!std::ranges::all_of(final.lines, [](const Line& line) { return physics::filed_alike_everywhere(line); }))
        return reject(Rejection::not_portable);
    run->begins_on_hit = task.step.hit >= 0;
    run->in_shape = task.step.pinned || task.step.pad_is_set;
    run->at_end = task.is_stop() || task.next.frame == task.flies_off_frame;
    run->move = trial.move;
    run->bill = bill_for(task, trial);
    run->cost = run->before->cost + total_of(run->bill) + (past.is_brushed_by(*run) ? task.tuning.brush_cost : 0);
    return run;
}

Beam Job::extend(const Task& task, const Beam& starts, const Past& past, double spread, math::Random random) {
    constexpr int somersault_effort = 4;
    constexpr int most_heats = 6;
    starts_ = &starts;
    aims_.clear();
    for (const std::shared_ptr<Run>& start : starts)
        aims_.push_back(task.is_stop() ? Knobs{} : aim_for(task, start->state));
    trial_count_ = 0;
    ranking_.clear();

    const Step& step = task.step;
    const double effort = step.somersault != 0 ? somersault_effort : step.flies() ? 1 : 1.0 / 3;
    const auto count = static_cast<std::size_t>(task.tuning.strokes_per_round * effort + 1);
    const int rounds = task.is_stop() ? 1 : static_cast<int>(task.tuning.rounds + (step.somersault != 0 ? 2 : 0));
    for (int round = 0; round < std::max(rounds, 1); ++round) {
        if (ranking_.empty()) {
            try_new(task, count, spread * (1 + round), random);
        } else {
            try_near_best(task, count, spread * task.tuning.refining_share, random);
        }
        rank_queue(task);
    }

    Beam runs;
    for (int heat = 0; heat < most_heats && runs.empty() && !ranking_.empty(); ++heat) {
        choose_finals(task, past);
        const std::span<Final> finals = std::span(finals_).first(final_count_);
        rides_.ride_exactly(finals, task, tally_);
        for (const Final& final : finals) {
            if (std::shared_ptr<Run> run = run_of(task, final, past)) runs.push_back(std::move(run));
        }
    }
    return runs;
}

}  // namespace sledsong::plan
