#pragma once

#include <deque>

#include "plan/search/job.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// Takes a beam one step further, by sharing it out among jobs. The jobs are the same on any number of threads.
class BeamStep {
public:
    /// The host must outlive it.
    explicit BeamStep(const Host& host) : host_(&host) {}

    /// The best runs that end the step, best first; none if it cannot be ridden. `effort` multiplies the jobs.
    Beam take(const Beam& beam, const Task& task, const Past& past, int effort, const math::Random& random);

    Tally tally() const;

private:
    const Host* host_;
    std::deque<Job> jobs_;
};

}  // namespace sledsong::plan
