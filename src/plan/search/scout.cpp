#include "plan/search/scout.hpp"

#include <algorithm>
#include <limits>

#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Price {
    double cost = 0;
    double outlook = 0;

    double total() const { return cost + outlook; }
};

/// No cost is negative, so the sum stops as soon as it reaches `bound`. The dearest to work out come last.
Price price_of(const Situation& situation, const Sketch& sketch, const Outcome& outcome, double bound = unbounded) {
    Price price{sketch.flaw};
    for (const Cost& cost : situation.leg.repertoire.costs) {
        if (!(price.total() < bound)) break;
        (cost.outlook ? price.outlook : price.cost) += cost.weight * cost.measure(situation, sketch, outcome);
    }
    return price;
}

const Move& choose_move(std::span<const Move> moves, math::Random& random) {
    double total = 0;
    for (const Move& move : moves) total += move.weight;
    double left = random.between(0, total);
    for (const Move& move : moves.first(moves.size() - 1)) {
        left -= move.weight;
        if (left < 0) return move;
    }
    return moves.back();
}

std::shared_ptr<Run> confirmed(const Task& task, Trial& trial, const Beam& starts) {
    const Outcome& outcome = *trial.outcome;
    const Price price = price_of(task.from(*trial.from), trial.sketch, outcome);
    auto run = std::make_shared<Run>();
    run->before = *std::ranges::find(starts, trial.from, &std::shared_ptr<Run>::get);
    run->footing = {.rider = trial.rider,
                    .body = outcome.body,
                    .frame = static_cast<int>(outcome.frame),
                    .lip = trial.lip,
                    .rolling = trial.sketch.ending == Ending::rolling,
                    .hand = trial.sketch.next_hand};
    run->lines.assign(trial.lines.begin() + static_cast<std::ptrdiff_t>(trial.carried), trial.lines.end());
    run->wake = trial.wake;
    run->landing_index = task.leg.landing_index;
    run->manner = trial.sketch.manner;
    run->cost = trial.from->cost + price.cost;
    run->outlook = price.outlook;
    measure_bounds(*run);
    return fits_its_past(*run) && task.company.leaves_alone(*run) ? run : nullptr;
}

}  // namespace

bool end_alike(const Body& a, const Body& b) {
    const Vec2 difference = a.velocity - b.velocity;
    return dot(difference, difference) < tuning::alike_speed * tuning::alike_speed &&
           std::abs(a.attitude - b.attitude) < 0.15;
}

void Scout::sketch(const Task& task, const Beam& starts, math::Random& random) {
    const Repertoire& repertoire = task.leg.repertoire;
    const std::size_t sketch_count = tuning::sketches_per_scout * repertoire.sketches;
    const std::size_t trial_count = tuning::trials_per_scout * repertoire.trials;
    if (trials_.size() < trial_count) trials_.resize(trial_count);

    // The best so far are a heap, with the worst of them on top.
    ranking_.clear();
    Sketch sketch;
    for (std::size_t i = 0; i < sketch_count; ++i) {
        const Run& start = *starts[i % starts.size()];
        const Situation situation = task.from(start);
        sketch.flaw = 0;
        sketch.manner.move = &choose_move(repertoire.moves, random);
        if (!sketch.manner.move->sketch(situation, random, sketch)) continue;
        const bool full = ranking_.size() == trial_count;
        const double bound = full ? ranking_.front().rank - start.cost : unbounded;
        const double price = price_of(situation, sketch, sketch.guess, bound).total();
        if (!(price < bound)) continue;

        const std::size_t slot = full ? ranking_.front().index : ranking_.size();
        if (full) {
            std::ranges::pop_heap(ranking_);
            ranking_.pop_back();
        }
        ranking_.push_back({start.cost + price, slot});
        std::ranges::push_heap(ranking_);
        trials_[slot].from = &start;
        trials_[slot].sketch = sketch;
    }
}

void Scout::try_out(const Task& task) {
    queue_.clear();
    for (Trial& trial : std::span(trials_).first(ranking_.size())) {
        trial.draw_lines(task.leg.detail_px);
        queue_.push_back(&trial);
    }
    // The longest go first, so that the lanes empty together.
    std::ranges::sort(queue_, std::greater{},
                      [](const Trial* trial) { return std::pair(trial->sketch.leaving_frame, trial); });
    proving_.estimate(queue_, task.leg, task.settings);
    rank_outcomes(task, queue_);
}

void Scout::rank_outcomes(const Task& task, std::span<Trial* const> trials) {
    ranking_.clear();
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Trial& trial = *trials[i];
        if (!trial.outcome) continue;
        const double price = price_of(task.from(*trial.from), trial.sketch, *trial.outcome).total();
        if (std::isfinite(price)) ranking_.push_back({trial.from->cost + price, i});
    }
    std::ranges::sort(ranking_);
}

void Scout::queue_finalists() {
    finalists_.clear();
    std::ptrdiff_t distinct = 0;
    for (const Ranked& entry : ranking_) {
        Trial& trial = *queue_[entry.index];
        const auto resembles = [&](const Trial* other) {
            return trial.outcome && other->outcome && end_alike(trial.outcome->body, other->outcome->body);
        };
        const bool is_new = std::none_of(finalists_.begin(), finalists_.begin() + distinct, resembles);
        finalists_.insert(is_new ? finalists_.begin() + distinct++ : finalists_.end(), &trial);
    }
}

Beam Scout::explore(const Task& task, const Beam& starts, math::Random random) {
    sketch(task, starts, random);
    try_out(task);
    queue_finalists();

    constexpr std::size_t enough = 2;
    Beam runs;
    for (std::size_t first = 0; first < finalists_.size() && runs.size() < enough; first += math::lane_count) {
        const auto heat = std::span(finalists_).subspan(first, std::min(math::lane_count, finalists_.size() - first));
        proving_.ride_whole(heat, task.leg, task.settings);
        rank_outcomes(task, heat);
        for (const Ranked& entry : ranking_) {
            if (runs.size() == tuning::runs_kept_per_scout) break;
            Trial* trial = heat[entry.index];
            if (std::shared_ptr<Run> run = confirmed(task, *trial, starts)) runs.push_back(std::move(run));
        }
    }
    return runs;
}

}  // namespace sledsong::plan
