#pragma once

#include "plan/search/job.hpp"

namespace sledsong::plan {

/// Rides for some jobs on one thread, all their trials side by side. No lane knows of another, so a job finds the same
/// in any crew.
class Crew {
public:
    explicit Crew(physics::Simd simd) : rides_(simd) {}

    /// All the rounds of rough rides.
    void try_out(std::span<Job> jobs, const Task& task);

    /// One more final for each job that has no run yet.
    void hold_finals(std::span<Job> jobs, const Task& task, std::span<std::shared_ptr<Run>> runs);

    const Tally& tally() const { return tally_; }

private:
    TestRides rides_;
    Tally tally_;
    std::vector<Trial*> queue_;
    std::array<Final, physics::WideRide::lanes> finals_;
};

}  // namespace sledsong::plan
