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

void Job::begin(const Task& task, std::shared_ptr<Run> start, const Past& past, double spread, math::Random random) {
    task_ = &task;
    past_ = &past;
    start_ = std::move(start);
    aim_ = task.is_stop() ? Knobs{} : aim_for(task, start_->state);
    spread_ = spread;
    random_ = random;
    round_ = 0;
    const Tuning& tuning = task.tuning;
    rounds_ =
        task.is_stop() ? 1 : static_cast<int>(task.step.somersault != 0 ? tuning.somersault_rounds : tuning.rounds);
    rounds_ = std::max(rounds_, 1);
    trial_count_ = ranked_count_ = 0;
    ranking_.clear();
}

void Job::add_trial(std::size_t move, const Knobs& knobs) {
    if (trial_count_ == trials_.size()) trials_.emplace_back();
    Trial& trial = trials_[trial_count_];
    trial.from = &start_->state;
    trial.aim = &aim_;
    trial.move = move;
    trial.knobs = knobs;
    trial.stroke = moves[move].stroke(knobs, *task_, *trial.from);
    trial.rejection = Rejection::none;
    ++tally_.tried[move];
    if (is_too_soft(trial, *task_)) return tally_.count(Rejection::too_soft);
    trial.lines = trial.from->under;
    trial.lip = draw(trial.stroke, task_->settings.line_detail_px, trial.lines);
    ++trial_count_;
}

void Job::try_new(std::size_t count, double spread) {
    std::array<double, move_count> weights{};
    for (std::size_t move = 0; move < move_count; ++move) weights[move] = moves[move].weight(*task_);
    const Knobs guess = first_guess(aim_, *task_, start_->state);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t move = choose_move(weights, random_);
        Knobs knobs = guess;
        moves[move].vary(knobs, *task_, spread, random_);
        add_trial(move, knobs);
    }
}

void Job::try_near_best(std::size_t count, double spread) {
    const Tuning& tuning = task_->tuning;
    for (std::size_t i = 0; i < count; ++i) {
        const double luck = random_.share();
        const auto place = static_cast<std::size_t>(luck * luck * tuning.parents);
        const Trial& trial = trials_[ranking_[std::min(place, ranking_.size() - 1)].trial];
        const bool corrects = random_.chance(task_->step.somersault == 0 ? tuning.correcting_share : 0.25);
        Knobs knobs = corrects ? corrected(trial, *task_) : trial.knobs;
        moves[trial.move].vary(knobs, *task_, spread * random_.between(0.3, 1.5), random_);
        add_trial(trial.move, knobs);
    }
}

void Job::propose(std::vector<Trial*>& queue) {
    if (has_done()) return;
    const Step& step = task_->step;
    const Tuning& tuning = task_->tuning;
    const double strokes = step.somersault != 0 ? tuning.somersault_strokes
                           : step.flies()       ? tuning.strokes_per_round
                                                : tuning.slide_strokes;
    const auto count = static_cast<std::size_t>(std::max(strokes, 1.0));
    if (ranking_.empty()) {
        try_new(count, spread_ * (1 + round_));
    } else {
        try_near_best(count, spread_ * tuning.refining_share);
    }
    // The rough solver cannot ride into a buffer.
    for (std::size_t i = ranked_count_; i < trial_count_ && !task_->is_stop(); ++i) queue.push_back(&trials_[i]);
}

void Job::rank() {
    if (has_done()) return;
    for (; ranked_count_ < trial_count_; ++ranked_count_) {
        const Trial& trial = trials_[ranked_count_];
        if (trial.rejection != Rejection::none) {
            tally_.count(trial.rejection);
            continue;
        }
        ++tally_.ridden[trial.move];
        const Ranked entry{total_of(bill_for(*task_, trial)), ranked_count_};
        ranking_.insert(std::ranges::upper_bound(ranking_, entry), entry);
    }
    const bool is_content = !ranking_.empty() && ranking_.front().cost < task_->tuning.content_cost;
    round_ = is_content ? rounds_ : round_ + 1;
}

Trial* Job::next_finalist() {
    while (!ranking_.empty()) {
        Trial& trial = trials_[ranking_.front().trial];
        ranking_.erase(ranking_.begin());
        if (const Rejection shortfall = shortfall_of(trial, *task_); shortfall != Rejection::none) {
            tally_.count(shortfall);
        } else if (past_->is_disturbed_by(trial.own_lines(), *start_)) {
            tally_.count(Rejection::cuts_past);
        } else {
            return &trial;
        }
    }
    return nullptr;
}

std::shared_ptr<Run> Job::run_of(const Final& final) {
    const Task& task = *task_;
    const Trial& trial = *final.trial;
    const auto reject = [&](Rejection rejection) {
        tally_.count(rejection);
        return nullptr;
    };
    if (trial.rejection != Rejection::none) return reject(trial.rejection);
    if (const Rejection shortfall = shortfall_of(trial, task); shortfall != Rejection::none) return reject(shortfall);
    auto run = std::make_shared<Run>();
    run->before = start_;
    run->depth = run->before->depth + 1;
    run->state = {.rider = std::make_shared<physics::Rider>(final.rider),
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
    if (past_->catches(*run)) return reject(Rejection::meets_old_line);
    if (!std::ranges::all_of(final.lines, [](const Line& line) { return physics::filed_alike_everywhere(line); }))
        return reject(Rejection::not_portable);
    run->begins_on_hit = task.step.hit >= 0;
    run->in_shape = task.step.pinned || task.step.pad_is_set;
    run->at_end = task.is_stop() || task.next.frame == task.flies_off_frame;
    run->move = trial.move;
    run->bill = bill_for(task, trial);
    run->cost = run->before->cost + total_of(run->bill) + (past_->is_brushed_by(*run) ? task.tuning.brush_cost : 0);
    return run;
}

}  // namespace sledsong::plan
