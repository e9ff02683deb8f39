#pragma once

#include <deque>

#include "plan/search/scout.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// Takes a beam one leg further, by sharing it out among scouts. The scouts are the same on any number of threads.
/// The host must outlive it.
class Strider {
public:
    explicit Strider(const Host& host) : host_(&host) {}

    /// The best runs that end the leg, best first; none if it cannot be ridden. `effort` multiplies the scouts.
    Beam stride(const Beam& beam, const Task& task, int effort, const math::Random& random);

    Work work() const;

private:
    const Host* host_;
    std::deque<Scout> scouts_;
};

}  // namespace sledsong::plan
