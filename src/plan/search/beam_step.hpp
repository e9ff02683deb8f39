#pragma once

#include <deque>

#include "plan/search/crew.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// Takes a beam one step further, by sharing it out among jobs. The jobs are the same on any number of threads.
class BeamStep {
public:
    /// The host must outlive it.
    explicit BeamStep(const Host& host) : host_(&host) {}

    /// A copy has the tally, but none of the memory that the jobs work in.
    BeamStep(const BeamStep& other) : host_(other.host_), earlier_(other.tally()) {}
    BeamStep& operator=(const BeamStep&) = delete;
    BeamStep(BeamStep&&) = delete;
    BeamStep& operator=(BeamStep&&) = delete;
    ~BeamStep() = default;

    /// The best runs that end the step, best first; none if it cannot be ridden. `effort` multiplies the jobs.
    Beam take(const Beam& beam, const Task& task, const Past& past, int effort, const math::Random& random);

    Tally tally() const;

private:
    const Host* host_;
    Tally earlier_;
    std::vector<Job> jobs_;
    std::deque<Crew> crews_;
};

}  // namespace sledsong::plan
