#include <benchmark/benchmark.h>

#include <ctime>

#include "measuring.hpp"
#include "pipeline/planning.hpp"
#include "stage/material.hpp"
#include "support/songs.hpp"

namespace sledsong {
namespace {

using pipeline::Planning;

double cpu_seconds_of(const std::function<void()>& job) {
    const std::clock_t started = std::clock();
    job();
    return static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
}

/// As the page does before it plays from there.
void preview_from(double seconds, Planning& planning) {
    constexpr double lead_seconds = 10;
    while (!planning.is_over() && planning.fixed_frame() < (seconds + lead_seconds) * frames_per_second)
        planning.go_on();
    benchmark::DoNotOptimize(planning.preview());
}

/// The CPU time until the page can play, at first and after an edit in the middle. Listening is left out of both it
/// and the whole.
void waiting(benchmark::State& state) {
    const double song_seconds = 60 * static_cast<double>(state.range());
    const Song song = testing::random_song(1, song_seconds);
    for ([[maybe_unused]] auto iteration : state) {
        const double listening = cpu_seconds_of([&] { benchmark::DoNotOptimize(stage::Material::of(song, {})); });
        std::unique_ptr<Planning> planning;
        const double first = cpu_seconds_of([&] {
            planning = *Planning::begin(song, {}, {}, {}, Planning::Bookmarks::kept);
            preview_from(0, *planning);
        });
        const double whole = first + cpu_seconds_of([&] {
                                 while (!planning->is_over()) planning->go_on();
                                 benchmark::DoNotOptimize(write_track(planning->finish()->track));
                             });
        const double edited = cpu_seconds_of([&] {
            planning->redirect(*read_directions(std::to_string(song_seconds / 2) + " loop"));
            preview_from(song_seconds / 2, *planning);
        });
        state.counters["listening_seconds"] = listening;
        state.counters["first_seconds"] = first - listening;
        state.counters["first_share"] = (first - listening) / (whole - listening);
        state.counters["edit_seconds"] = edited;
        state.counters["edit_share"] = edited / (whole - listening);
    }
}

/// The share of the CPU time that is spent outside the search's jobs, which no more threads can shorten.
void serial_share(benchmark::State& state) {
    const Song song = *bench::demo_song();
    for ([[maybe_unused]] auto iteration : state) {
        double in_jobs = 0;
        const auto one_by_one = [&](std::size_t count, const std::function<void(std::size_t)>& job) {
            in_jobs += cpu_seconds_of([&] {
                for (std::size_t i = 0; i < count; ++i) job(i);
            });
        };
        const Host host{.parallel_for = one_by_one, .threads = 2};
        const double whole = cpu_seconds_of([&] { benchmark::DoNotOptimize(plan_track(song, {}, host)); });
        state.counters["serial_share"] = 1 - in_jobs / whole;
    }
}

BENCHMARK(waiting)->ArgName("minutes")->Arg(2)->Arg(5)->Arg(30)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(serial_share)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sledsong
