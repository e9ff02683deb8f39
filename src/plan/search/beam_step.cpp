#include "plan/search/beam_step.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr std::size_t jobs_per_run = 2;
constexpr int most_heats = 6;

/// The best, with any that end like a better one put last.
Beam best_of(Beam runs, std::size_t count) {
    std::ranges::stable_sort(runs, {}, &Run::cost);
    Beam best;
    Beam spare;
    for (std::shared_ptr<Run>& run : runs) {
        if (best.size() == count) break;
        const auto resembles = [&](const auto& other) { return end_alike(run->state.body, other->state.body); };
        (std::ranges::any_of(best, resembles) ? spare : best).push_back(std::move(run));
    }
    spare.resize(std::min(spare.size(), count - best.size()));
    best.insert(best.end(), spare.begin(), spare.end());
    return best;
}

}  // namespace

Tally BeamStep::tally() const {
    Tally total = earlier_;
    for (const Job& job : jobs_) total.add(job.tally());
    for (const Crew& crew : crews_) total.add(crew.tally());
    return total;
}

Beam BeamStep::take(const Beam& beam, const Task& task, const Past& past, int effort, const math::Random& random) {
    const auto width = static_cast<std::size_t>(task.settings.beam);
    const std::size_t usual_count = jobs_per_run * width;
    const std::size_t count = usual_count * static_cast<std::size_t>(effort);
    const std::size_t threads = !host_->parallel_for ? 1 : host_->threads > 0 ? host_->threads : count;
    const std::size_t crew_count = std::min(threads, count);
    if (jobs_.size() < count) jobs_.resize(count);
    while (crews_.size() < crew_count) crews_.emplace_back(host_->simd ? physics::best_simd() : physics::Simd::none);

    // A run that has fallen far behind will hardly catch up.
    const auto is_close = [&](const auto& run) {
        return run->cost <= beam.front()->cost + task.tuning.straggler_cost * effort;
    };
    Beam starts;
    std::ranges::copy_if(beam, std::back_inserter(starts), is_close);

    Beam runs(count);
    int heat = 0;
    const auto work = [&](std::size_t crew) {
        const std::size_t first = count * crew / crew_count;
        const std::span<Job> jobs = std::span(jobs_).subspan(first, count * (crew + 1) / crew_count - first);
        for (std::size_t job = first; heat == 0 && job < first + jobs.size(); ++job) {
            // The added jobs look further afield.
            const std::size_t extra = job / usual_count;
            jobs_[job].begin(task, starts[job % starts.size()], past, 1 + 0.7 * static_cast<double>(extra),
                             random.branch(job));
        }
        crews_[crew].try_out(jobs, task);
        crews_[crew].hold_finals(jobs, task, std::span(runs).subspan(first, jobs.size()));
    };
    const auto lacks_runs = [&] { return 4 * (count - std::ranges::count(runs, nullptr)) < count; };
    for (; heat < most_heats && lacks_runs(); ++heat) {
        if (crew_count > 1) {
            host_->parallel_for(crew_count, work);
        } else {
            work(0);
        }
    }
    std::erase(runs, nullptr);
    return best_of(std::move(runs), effort > 1 ? 2 * width : width);
}

}  // namespace sledsong::plan
