#include "plan/search/beam_step.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr std::size_t runs_per_job = 2;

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
    Tally total;
    for (const Job& job : jobs_) total.add(job.tally());
    return total;
}

Beam BeamStep::take(const Beam& beam, const Task& task, const Past& past, int effort, const math::Random& random) {
    const auto width = static_cast<std::size_t>(task.settings.beam);
    const std::size_t usual_count = (width + runs_per_job - 1) / runs_per_job;
    const std::size_t count = usual_count * static_cast<std::size_t>(effort);
    while (jobs_.size() < count) jobs_.emplace_back(host_->simd ? physics::best_simd() : physics::Simd::none);

    std::vector<Beam> found(count);
    const auto extend = [&](std::size_t job) {
        Beam starts;
        for (std::size_t i = job; i < std::max(beam.size(), runs_per_job * count); i += count)
            starts.push_back(beam[i % beam.size()]);
        // The added jobs look further afield.
        const std::size_t extra = job / usual_count;
        found[job] = jobs_[job].extend(task, starts, past, 1 + 0.7 * static_cast<double>(extra), random.branch(job));
    };
    if (host_->parallel_for && count > 1) {
        host_->parallel_for(count, extend);
    } else {
        for (std::size_t job = 0; job < count; ++job) extend(job);
    }

    Beam runs;
    for (const Beam& some : found) runs.insert(runs.end(), some.begin(), some.end());
    return best_of(std::move(runs), effort > 1 ? 2 * width : width);
}

}  // namespace sledsong::plan
