#include <benchmark/benchmark.h>

#include <cstdlib>

#include "measuring.hpp"
#include "physics/grid.hpp"
#include "sledsong/track.hpp"
#include "support/songs.hpp"
#include "support/tones.hpp"

namespace sledsong {
namespace {

/// From its bytes to a grid that is ready to ride.
void open_wonky(benchmark::State& state) {
    const char* folder = std::getenv("SLEDSONG_TEST_DATA");
    if (folder == nullptr) return state.SkipWithError("SLEDSONG_TEST_DATA is not set");
    const std::string bytes = bench::file_bytes(std::string(folder) + "/tracks/conformance/fixtures/wonky.track.json");
    for ([[maybe_unused]] auto iteration : state) {
        const Result<Track> track = read_track(bytes);
        if (!track) return state.SkipWithError(track.error().message.c_str());
        state.counters["lines"] = static_cast<double>(physics::Grid(track->lines, track->rules).line_count());
    }
}

void hear_a_minute(benchmark::State& state) {
    const std::vector<std::int16_t> samples = testing::plucked(testing::even_notes(296, 0.2).notes);
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(read_recording(samples));
}

BENCHMARK(open_wonky)->Unit(benchmark::kMillisecond);
BENCHMARK(hear_a_minute)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sledsong
