#pragma once

#include <deque>

#include "plan/search/past.hpp"
#include "plan/search/test_rides.hpp"

namespace sledsong::plan {

/// Runs that end alike fail alike, so a beam is worth most when they differ.
bool end_alike(const Body& a, const Body& b);

/// Takes a few runs one step further. It tries strokes around the aim, then around the best of those, and rides the
/// best of all exactly. It keeps its memory from step to step.
class Job {
public:
    explicit Job(physics::Simd simd) : rides_(simd) {}

    /// A few good runs that go on from those given; none if it finds no way.
    Beam extend(const Task& task, const Beam& starts, const Past& past, double spread, math::Random random);

    const Tally& tally() const { return tally_; }

private:
    struct Ranked {
        double cost = 0;  ///< Of the whole run.
        std::size_t trial = 0;
        std::size_t start = 0;

        friend auto operator<=>(const Ranked&, const Ranked&) = default;
    };

    void add_trial(const Task& task, std::size_t start, std::size_t move, const Knobs& knobs);
    void try_new(const Task& task, std::size_t count, double spread, math::Random& random);
    void try_near_best(const Task& task, std::size_t count, double spread, math::Random& random);
    void rank_queue(const Task& task);
    void choose_finals(const Task& task, const Past& past);
    std::shared_ptr<Run> run_of(const Task& task, const Final& final, const Past& past);

    TestRides rides_;
    Tally tally_;
    const Beam* starts_ = nullptr;
    std::vector<Knobs> aims_;  ///< One for each start.
    std::deque<Trial> trials_;
    std::size_t trial_count_ = 0;
    std::vector<Trial*> queue_;
    std::vector<Ranked> queued_;
    std::vector<Ranked> ranking_;  ///< Of the trials that are still in the running, best first.
    std::array<Final, physics::WideRide::lanes> finals_;
    std::size_t final_count_ = 0;
};

}  // namespace sledsong::plan
