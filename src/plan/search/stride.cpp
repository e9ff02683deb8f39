#include "plan/search/stride.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr std::size_t runs_per_scout = 2;

/// The best, with any that end like a better one put last.
Beam best_of(Beam runs, std::size_t count) {
    std::ranges::stable_sort(runs, {}, &Run::rank);
    Beam best;
    Beam spare;
    for (std::shared_ptr<Run>& run : runs) {
        if (best.size() == count) break;
        const auto resembles = [&](const auto& other) { return end_alike(run->footing.body, other->footing.body); };
        (std::ranges::any_of(best, resembles) ? spare : best).push_back(std::move(run));
    }
    spare.resize(std::min(spare.size(), count - best.size()));
    best.insert(best.end(), spare.begin(), spare.end());
    return best;
}

}  // namespace

Work Strider::work() const {
    Work total;
    for (const Scout& scout : scouts_) total += scout.work();
    return total;
}

Beam Strider::stride(const Beam& beam, const Task& task, int effort, const math::Random& random) {
    const auto width = static_cast<std::size_t>(task.settings.beam);
    const std::size_t count = (width + runs_per_scout - 1) / runs_per_scout * static_cast<std::size_t>(effort);
    while (scouts_.size() < count) scouts_.emplace_back(host_->simd ? physics::best_simd() : physics::Simd::none);

    std::vector<Beam> found(count);
    const auto explore = [&](std::size_t scout) {
        Beam starts;
        for (std::size_t i = scout; i < std::max(beam.size(), runs_per_scout * count); i += count)
            starts.push_back(beam[i % beam.size()]);
        found[scout] = scouts_[scout].explore(task, starts, random.branch(scout));
    };
    if (host_->parallel_for && count > 1) {
        host_->parallel_for(count, explore);
    } else {
        for (std::size_t scout = 0; scout < count; ++scout) explore(scout);
    }

    Beam runs;
    for (const Beam& some : found) runs.insert(runs.end(), some.begin(), some.end());
    return best_of(std::move(runs), effort > 1 ? 2 * width : width);
}

}  // namespace sledsong::plan
