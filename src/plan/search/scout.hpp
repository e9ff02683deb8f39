#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "plan/search/company.hpp"
#include "plan/search/rollout.hpp"

namespace sledsong::plan {

struct Task {
    const Leg& leg;
    const Settings& settings;
    const Company& company;
    const Manner* echo;

    Situation from(const Run& run) const { return {leg, run.footing, settings, echo}; }
};

/// Runs that end alike fail alike, so a beam is worth most when they differ.
bool end_alike(const Body& a, const Body& b);

/// Looks for ways to ride one leg, through three sieves: the pen's guesses, short rides, and whole rides.
/// It keeps its memory from leg to leg.
class Scout {
public:
    explicit Scout(physics::Simd simd) : proving_(simd) {}

    /// A few good runs that go on from those given; none if it finds no way.
    Beam explore(const Task& task, const Beam& starts, math::Random random);

    const Work& work() const { return proving_.work(); }

private:
    struct Ranked {
        double rank = 0;
        std::size_t index = 0;

        friend auto operator<=>(const Ranked&, const Ranked&) = default;
    };

    void sketch(const Task& task, const Beam& starts, math::Random& random);
    void try_out(const Task& task);
    void rank_outcomes(const Task& task, std::span<Trial* const> trials);
    void queue_finalists();

    Proving proving_;
    std::vector<Trial> trials_;
    std::vector<Ranked> ranking_;  ///< Of the trials that are still in the running.
    std::vector<Trial*> queue_;
    std::vector<Trial*> finalists_;
};

}  // namespace sledsong::plan
