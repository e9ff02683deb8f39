#include "plan/search/crew.hpp"

#include <algorithm>

namespace sledsong::plan {

void Crew::try_out(std::span<Job> jobs, const Task& task) {
    while (!std::ranges::all_of(jobs, &Job::has_done)) {
        queue_.clear();
        for (Job& job : jobs) job.propose(queue_);
        rides_.estimate(queue_, task, tally_);
        for (Job& job : jobs) job.rank();
    }
}

void Crew::hold_finals(std::span<Job> jobs, const Task& task, std::span<std::shared_ptr<Run>> runs) {
    for (std::size_t job = 0; job < jobs.size();) {
        std::array<std::size_t, physics::WideRide::lanes> owners{};
        std::size_t count = 0;
        for (; job < jobs.size() && count < finals_.size(); ++job) {
            finals_[count].trial = runs[job] ? nullptr : jobs[job].next_finalist();
            if (finals_[count].trial != nullptr) owners[count++] = job;
        }
        rides_.ride_exactly(std::span(finals_).first(count), task, tally_);
        for (std::size_t i = 0; i < count; ++i) runs[owners[i]] = jobs[owners[i]].run_of(finals_[i]);
    }
}

}  // namespace sledsong::plan
