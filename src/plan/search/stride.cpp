#include "plan/search/stride.hpp"

#include <algorithm>

#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

const auto sketches_per_job = static_cast<std::size_t>(tuning::sketches_per_job);
const auto trials_per_job = static_cast<std::size_t>(tuning::trials_per_job);
constexpr std::size_t most_rounds_of_finals = 4;

struct Price {
    double cost = 0;
    double outlook = 0;
};

Price price_of(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    Price price{sketch.flaw};
    for (const Cost& cost : situation.leg.repertoire.costs) {
        (cost.outlook ? price.outlook : price.cost) += cost.weight * cost.measure(situation, sketch, outcome);
    }
    return price;
}

double rank_of(const Situation& situation, const Sketch& sketch, const Outcome& outcome) {
    const Price price = price_of(situation, sketch, outcome);
    return price.cost + price.outlook;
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

/// Runs that end alike fail alike, so a beam is worth most when they differ.
bool alike(const Outcome& a, const Outcome& b) {
    return length(a.body.velocity - b.body.velocity) < tuning::alike_speed &&
           std::abs(a.body.attitude - b.body.attitude) < 0.15 && std::abs(a.frame - b.frame) < 2;
}

}  // namespace

Strider::Strider(const Settings& settings, const Host& host) : settings_(&settings), host_(&host) {}

std::uint64_t Strider::frames_simulated() const {
    std::uint64_t frames = 0;
    for (const Bench& bench : benches_) frames += bench.frames_simulated;
    return frames;
}

Situation Strider::situation_of(const Task& task, const Run& run) const {
    return {task.leg, run.footing, *settings_, task.echo};
}

void Strider::run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) {
    while (benches_.size() < count) benches_.emplace_back(host_->simd ? physics::best_simd() : physics::Simd::none);
    if (host_->parallel_for && count > 1) return host_->parallel_for(count, job);
    for (std::size_t i = 0; i < count; ++i) job(i);
}

void Strider::explore(const Task& task, const Run& run, math::Random random, Bench& bench) const {
    const Situation situation = situation_of(task, run);
    bench.sketches.resize(sketches_per_job * task.leg.repertoire.sketches);
    bench.ranking.clear();
    for (std::size_t i = 0; i < bench.sketches.size(); ++i) {
        const Move& move = choose_move(task.leg.repertoire.moves, random);
        Sketch& sketch = bench.sketches[i];
        sketch.flaw = 0;
        sketch.manner.move = &move;
        if (!move.sketch(situation, random, sketch)) continue;
        const double rank = rank_of(situation, sketch, sketch.guess);
        if (std::isfinite(rank)) bench.ranking.push_back({rank, i});
    }

    const std::size_t count = std::min(trials_per_job * task.leg.repertoire.trials, bench.ranking.size());
    std::ranges::partial_sort(bench.ranking, bench.ranking.begin() + static_cast<std::ptrdiff_t>(count));
    if (bench.trials.size() < count) bench.trials.resize(count);
    bench.queue.clear();
    for (std::size_t i = 0; i < count; ++i) {
        bench.trials[i].prepare(run, bench.sketches[bench.ranking[i].index], task.leg.detail_px);
        bench.queue.push_back(&bench.trials[i]);
    }
    bench.frames_simulated += ride_trials(bench.ride, bench.queue, task.leg, *settings_, Reach::until_airborne);

    bench.ranking.clear();
    for (std::size_t i = 0; i < count; ++i) {
        const Trial& trial = bench.trials[i];
        if (!trial.outcome) continue;
        const double rank = run.cost + rank_of(situation, trial.sketch, *trial.outcome);
        if (std::isfinite(rank)) bench.ranking.push_back({rank, i});
    }
}

std::vector<Trial*> Strider::finalists(std::size_t job_count, double wanted) {
    std::vector<Ranked> ranking;
    for (std::size_t job = 0; job < job_count; ++job) {
        for (const Ranked& entry : benches_[job].ranking)
            ranking.push_back({entry.rank, entry.index * job_count + job});
    }
    std::ranges::sort(ranking);

    std::vector<Trial*> distinct;
    std::vector<Trial*> spare;
    for (const Ranked& entry : ranking) {
        if (static_cast<double>(distinct.size()) >= wanted) break;
        Trial* trial = &benches_[entry.index % job_count].trials[entry.index / job_count];
        const auto resembles = [&](const Trial* other) {
            return trial->outcome && other->outcome && alike(*trial->outcome, *other->outcome);
        };
        (std::ranges::any_of(distinct, resembles) ? spare : distinct).push_back(trial);
    }
    distinct.insert(distinct.end(), spare.begin(), spare.end());
    return distinct;
}

std::shared_ptr<Run> Strider::confirmed(const Task& task, Trial& trial, const Beam& beam) const {
    if (!trial.outcome) return nullptr;
    const Outcome& outcome = *trial.outcome;
    const Price price = price_of(situation_of(task, *trial.from), trial.sketch, outcome);
    if (!std::isfinite(price.cost + price.outlook)) return nullptr;
    auto run = std::make_shared<Run>();
    run->before = *std::ranges::find(beam, trial.from, &std::shared_ptr<Run>::get);
    run->footing = {.rider = trial.rider,
                    .body = outcome.body,
                    .frame = static_cast<int>(outcome.frame),
                    .lip = trial.lip,
                    .rolling = trial.sketch.ending == Ending::rolling,
                    .hand = trial.sketch.next_hand};
    run->lines.assign(trial.lines.begin() + static_cast<std::ptrdiff_t>(trial.carried), trial.lines.end());
    run->wake = std::move(trial.wake);
    run->landing_index = task.leg.landing_index;
    run->manner = trial.sketch.manner;
    run->cost = trial.from->cost + price.cost;
    run->outlook = price.outlook;
    measure_bounds(*run);
    return fits_its_past(*run) ? run : nullptr;
}

Beam Strider::stride(const Beam& beam, const Leg& leg, const Manner* echo, int effort, const math::Random& random) {
    const Task task{leg, echo};
    const auto width = static_cast<std::size_t>(settings_->beam);
    const std::size_t job_count = width * static_cast<std::size_t>(effort);
    run_jobs(job_count,
             [&](std::size_t job) { explore(task, *beam[job % beam.size()], random.branch(job), benches_[job]); });

    // Whole lanes' worth at a time, since an empty lane costs as much as a full one.
    const std::size_t kept = effort > 1 ? 2 * width : width;
    const std::size_t heat_count = (kept + math::lane_count - 1) / math::lane_count;
    const std::size_t round_size = heat_count * math::lane_count;
    const std::vector<Trial*> queue = finalists(job_count, static_cast<double>(most_rounds_of_finals * round_size));
    Beam next;
    for (std::size_t round = 0; round < most_rounds_of_finals && 2 * next.size() < kept; ++round) {
        const std::size_t first = std::min(round * round_size, queue.size());
        const auto entrants = std::span(queue).subspan(first, std::min(round_size, queue.size() - first));
        Beam results(entrants.size());
        run_jobs((entrants.size() + math::lane_count - 1) / math::lane_count, [&](std::size_t job) {
            const std::size_t offset = job * math::lane_count;
            const auto heat = entrants.subspan(offset, std::min(math::lane_count, entrants.size() - offset));
            benches_[job].frames_simulated += ride_trials(benches_[job].ride, heat, leg, *settings_, Reach::whole);
            for (std::size_t i = 0; i < heat.size(); ++i) results[offset + i] = confirmed(task, *heat[i], beam);
        });
        std::ranges::copy_if(results, std::back_inserter(next), [](const auto& run) { return run != nullptr; });
    }
    std::ranges::stable_sort(next, {}, &Run::rank);
    if (next.size() > kept) next.resize(kept);
    return next;
}

}  // namespace sledsong::plan
