#include <benchmark/benchmark.h>

#include <algorithm>

#include "measuring.hpp"
#include "plan/planner.hpp"
#include "plan/threads.hpp"
#include "sledsong/plan.hpp"
#include "stage/guide/guide.hpp"
#include "stage/staging.hpp"
#include "support/solo.hpp"

namespace sledsong {
namespace {

/// From notes to verified bytes, with the default settings.
void plan_demo(benchmark::State& state, unsigned threads, bool simd) {
    const Result<Song> song = bench::demo_song();
    const Host host{.parallel_for = testing::on_threads(threads), .simd = simd, .threads = threads};
    for ([[maybe_unused]] auto iteration : state) {
        const Result<PlannedTrack> planned = song ? plan_track(*song, {}, host) : song.error();
        if (!planned) {
            state.SkipWithError(planned.error().message.c_str());
            break;
        }
        const auto frames = static_cast<double>(planned->frames_simulated);
        const double ride_seconds = static_cast<double>(planned->track.duration_frames) / frames_per_second;
        state.counters["frames"] = frames;
        state.counters["frames/s"] = {frames, benchmark::Counter::kIsIterationInvariantRate};
        state.counters["ride_seconds/s"] = {ride_seconds, benchmark::Counter::kIsIterationInvariantRate};
    }
}

/// The search alone, on one thread.
void search_demo(benchmark::State& state) {
    const Settings settings{.beam = static_cast<int>(state.range())};
    const std::vector<stage::Staging> stagings{*testing::stage_solo(*bench::demo_song(), settings)};
    for ([[maybe_unused]] auto iteration : state) {
        const plan::Account account = plan::plan_ride(stagings, settings, {}, {})->accounts.front();
        state.counters["cost"] = plan::total_of(account.bill);
        state.counters["dead_ends"] = account.dead_ends;
        state.counters["lanes_full"] =
            static_cast<double>(account.tally.frames) / static_cast<double>(account.tally.lane_frames);
    }
}

/// All that comes before the search: listening, staging and the guide.
void guide_demo(benchmark::State& state) {
    const Song song = *bench::demo_song();
    for ([[maybe_unused]] auto iteration : state) {
        stage::Staging staging = *testing::stage_solo(song, {});
        state.counters["steps"] = stage::count_of(stage::guide_for(staging, {.path = {Vec2{}}}, {{}, {}}).steps);
    }
}

unsigned all_threads() { return std::max(std::thread::hardware_concurrency(), 1U); }

void by_the_clock(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK(guide_demo)->Unit(benchmark::kMillisecond);
BENCHMARK(search_demo)->ArgName("beam")->Arg(2)->Arg(4)->Arg(16)->Arg(64)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plan_demo, one_thread_no_simd, 1, false)->Apply(by_the_clock);
BENCHMARK_CAPTURE(plan_demo, one_thread, 1, true)->Apply(by_the_clock);
BENCHMARK_CAPTURE(plan_demo, all_threads_no_simd, all_threads(), false)->Apply(by_the_clock);
BENCHMARK_CAPTURE(plan_demo, all_threads, all_threads(), true)->Apply(by_the_clock);

}  // namespace
}  // namespace sledsong
