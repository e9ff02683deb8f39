#include <benchmark/benchmark.h>

#include "measuring.hpp"
#include "pipeline/planning.hpp"
#include "support/songs.hpp"

namespace sledsong {
namespace {

/// A seeded song with so many notes in all: the rest thicken its chords.
Song thickened_song(double minutes, std::size_t note_count) {
    math::Random random(1);
    Song song;
    const auto chords = static_cast<std::size_t>(minutes * 60 * 4);
    for (std::size_t i = 0; i < note_count; ++i) {
        const std::size_t chord = i * chords / note_count;
        const auto pitch = static_cast<int>(random.between(40, 90));
        testing::add_note(song, 0.25 * static_cast<double>(chord), pitch, 30 + static_cast<int>(chord % 97));
    }
    return song;
}

/// As the command does, which writes the file a piece at a time.
bench::Cost cost_of_planning(double minutes, std::size_t note_count) {
    return bench::cost_of([&] {
        if (!pipeline::plan_unwritten(thickened_song(minutes, note_count), {}, {}, {})) _exit(1);
    });
}

/// Against 4 minutes and 1,000 notes.
void growth(benchmark::State& state, double minutes, std::size_t note_count) {
    for ([[maybe_unused]] auto iteration : state) {
        const bench::Cost small = cost_of_planning(4, 1000);
        const bench::Cost large = cost_of_planning(minutes, note_count);
        state.SetIterationTime(large.wall_seconds);
        state.counters["MB"] = static_cast<double>(large.own.ru_maxrss) / 1024;
        state.counters["memory_growth"] = static_cast<double>(large.own.ru_maxrss) / small.own.ru_maxrss;
        state.counters["time_growth"] = bench::cpu_seconds(large.own) / bench::cpu_seconds(small.own);
    }
}

BENCHMARK_CAPTURE(growth, 40_minutes_10000_notes, 40, 10'000)->Apply(bench::run_once);
BENCHMARK_CAPTURE(growth, 4_minutes_160000_notes, 4, 160'000)->Apply(bench::run_once);
BENCHMARK_CAPTURE(growth, 239_minutes_60000_notes, 238.9, 60'000)->Apply(bench::run_once);

}  // namespace
}  // namespace sledsong
