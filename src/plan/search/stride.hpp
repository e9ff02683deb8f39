#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "plan/search/rollout.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

/// Takes a beam one leg further, through three sieves: the pen's guesses, short rides, and whole rides.
/// The settings and the host must outlive it.
class Strider {
public:
    Strider(const Settings& settings, const Host& host);

    /// The best runs that end the leg, best first; none if it cannot be ridden. `effort` multiplies the tries.
    Beam stride(const Beam& beam, const Leg& leg, const Manner* echo, int effort, const math::Random& random);

    std::uint64_t frames_simulated() const;

private:
    struct Ranked {
        double rank = 0;
        std::size_t index = 0;

        friend auto operator<=>(const Ranked&, const Ranked&) = default;
    };

    /// The memory of one job, kept from leg to leg. The jobs are the same on any number of threads.
    struct Bench {
        explicit Bench(physics::Simd simd) : ride(simd) {}

        physics::WideRide ride;
        std::vector<Sketch> sketches;
        std::vector<Ranked> ranking;
        std::vector<Trial> trials;
        std::vector<Trial*> queue;
        std::uint64_t frames_simulated = 0;
    };

    struct Task {
        const Leg& leg;
        const Manner* echo;
    };

    Situation situation_of(const Task& task, const Run& run) const;
    void run_jobs(std::size_t count, const std::function<void(std::size_t)>& job);
    void explore(const Task& task, const Run& run, math::Random random, Bench& bench) const;
    std::vector<Trial*> finalists(std::size_t job_count, double turnover);
    std::shared_ptr<Run> confirmed(const Task& task, Trial& trial, const Beam& beam) const;

    const Settings* settings_;
    const Host* host_;
    std::deque<Bench> benches_;
};

}  // namespace sledsong::plan
