#pragma once

#include <deque>

#include "plan/search/past.hpp"
#include "plan/search/test_rides.hpp"

namespace sledsong::plan {

/// Runs that end alike fail alike, so a beam is worth most when they differ.
bool end_alike(const Body& a, const Body& b);

/// Takes one run one step further. It tries a few strokes around the aim, then mends the best of them round by round,
/// and puts up its best for a final. Others ride for it, so that several jobs can share the lanes.
class Job {
public:
    /// The task and the past must last until the next beginning.
    void begin(const Task& task, std::shared_ptr<Run> start, const Past& past, double spread, math::Random random);

    /// Adds the next round's trials to those that are to be ridden roughly; none once it has done.
    void propose(std::vector<Trial*>& queue);
    /// Once they have been.
    void rank();
    bool has_done() const { return round_ >= rounds_; }

    /// The best that has not yet had a final, if any is left.
    Trial* next_finalist();
    /// Null if it has failed.
    std::shared_ptr<Run> run_of(const Final& final);

    const Tally& tally() const { return tally_; }

private:
    struct Ranked {
        double cost = 0;
        std::size_t trial = 0;

        friend auto operator<=>(const Ranked&, const Ranked&) = default;
    };

    void add_trial(std::size_t move, const Knobs& knobs);
    void try_new(std::size_t count, double spread);
    void try_near_best(std::size_t count, double spread);

    const Task* task_ = nullptr;
    const Past* past_ = nullptr;
    std::shared_ptr<Run> start_;
    Knobs aim_;
    double spread_ = 1;
    math::Random random_{0};
    int round_ = 0;
    int rounds_ = 0;
    std::deque<Trial> trials_;  ///< It keeps its memory from step to step.
    std::size_t trial_count_ = 0;
    std::size_t ranked_count_ = 0;
    std::vector<Ranked> ranking_;  ///< Of the trials that are still in the running, best first.
    Tally tally_;
};

}  // namespace sledsong::plan
