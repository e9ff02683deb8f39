#include <benchmark/benchmark.h>

#include "physics/single_ride.hpp"
#include "physics/wide/rough_ride.hpp"
#include "physics/wide/wide_ride.hpp"
#include "support/terrain.hpp"

namespace sledsong::physics {
namespace {

constexpr int frames_per_ride = 200;

/// He is on the ground throughout, on lines as short as the planner's. With none, only the sticks cost time.
std::vector<Line> slope(std::uint64_t seed, bool among_lines) {
    return testing::rolling_slope(math::Random(seed), {}, among_lines ? 250 : 0, 6, 0);
}

void count_frames(benchmark::State& state, std::size_t rides) {
    state.counters["frames/s"] = {static_cast<double>(rides * frames_per_ride),
                                  benchmark::Counter::kIsIterationInvariantRate};
}

void scalar(benchmark::State& state, bool among_lines) {
    const Grid grid(slope(0, among_lines));
    for ([[maybe_unused]] auto iteration : state) {
        SingleRide ride(grid, rider_at({}, {3, 0}));
        for (int frame = 0; frame < frames_per_ride; ++frame) ride.advance();
        benchmark::DoNotOptimize(ride.rider());
    }
    count_frames(state, 1);
}

template <class Ride, class RiddenLine>
void in_lanes(benchmark::State& state, Simd simd, bool among_lines) {
    std::array<std::vector<RiddenLine>, Ride::lanes> slopes;
    for (std::size_t lane = 0; lane < Ride::lanes; ++lane) {
        for (const Line& line : slope(lane, among_lines))
            slopes[lane].push_back({.from = line.from, .to = line.to, .flipped = line.flipped});
    }
    Ride ride(simd);
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t lane = 0; lane < Ride::lanes; ++lane) ride.start(lane, rider_at({}, {3, 0}), slopes[lane]);
        for (int frame = 0; frame < frames_per_ride; ++frame) ride.advance();
        benchmark::DoNotOptimize(ride.rider(0));
    }
    count_frames(state, Ride::lanes);
}

void wide(benchmark::State& state, Simd simd, bool among_lines) { in_lanes<WideRide, Line>(state, simd, among_lines); }
void rough(benchmark::State& state, Simd simd) { in_lanes<RoughRide, BoostedLine>(state, simd, true); }

BENCHMARK_CAPTURE(scalar, among_lines, true);
BENCHMARK_CAPTURE(wide, no_simd_among_lines, Simd::none, true);
BENCHMARK_CAPTURE(wide, baseline_among_lines, Simd::baseline, true);
BENCHMARK_CAPTURE(wide, best_among_lines, best_simd(), true);
BENCHMARK_CAPTURE(rough, best_among_lines, best_simd());
BENCHMARK_CAPTURE(scalar, sticks_alone, false);
BENCHMARK_CAPTURE(wide, best_sticks_alone, best_simd(), false);

}  // namespace
}  // namespace sledsong::physics
