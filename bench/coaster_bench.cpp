#include <benchmark/benchmark.h>

#include "coaster/worlds.hpp"
#include "measuring.hpp"
#include "media/world_frames.hpp"
#include "sledsong/plan.hpp"
#include "support/solo.hpp"
#include "support/songs.hpp"

namespace sledsong::coaster {
namespace {

/// From notes to the track's samples and gates.
void coaster_design(benchmark::State& state) {
    const Song song = testing::random_song(1, 5 * 60);
    for ([[maybe_unused]] auto iteration : state) {
        const Result<stage::Staging> sheet = testing::stage_solo(song, {});
        if (!sheet) {
            state.SkipWithError(sheet.error().message.c_str());
            break;
        }
        const Design design = design_coaster(*sheet, {});
        state.counters["gates"] = static_cast<double>(design.gates.size());
        state.counters["ride_seconds/s"] = {design.duration_seconds(), benchmark::Counter::kIsIterationInvariantRate};
    }
}

enum class Kind { classic, song, first_person, chase };

Result<std::unique_ptr<World>> world_of(Kind kind) {
    if (kind == Kind::classic) return classic_world({});
    const Result<Song> song = bench::demo_song();
    if (!song) return song.error();
    if (kind == Kind::song) {
        const Result<stage::Staging> sheet = testing::stage_solo(*song, {});
        if (!sheet) return sheet.error();
        return song_world(design_coaster(*sheet, {}));
    }
    const Result<PlannedTrack> planned = plan_track(*song, {});
    if (!planned) return planned.error();
    return rider_world(planned->track, kind == Kind::chase ? scene::Viewpoint::chase : scene::Viewpoint::first_person,
                       {theme::named("night")});
}

constexpr int frames_drawn = 200;

/// Frames at even steps through the whole ride, as the encoder would be given them.
void coaster_720p(benchmark::State& state, Kind kind) {
    constexpr scene::Size size{1280, 720};
    const Result<std::unique_ptr<World>> world = world_of(kind);
    Result<media::Canvas> canvas = world ? media::Canvas::of_size(size) : world.error();
    if (!canvas) {
        state.SkipWithError(canvas.error().message.c_str());
        return;
    }
    const double ride_seconds = (*world)->duration_seconds();
    const media::FrameSource frames = media::frames_of(**world, *canvas, {{0, ride_seconds}, "Title"}, {});
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width_px) * size.height_px);
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (const auto fault = frames(ride_seconds * frame++ / frames_drawn, pixels)) {
            state.SkipWithError(fault->message.c_str());
            break;
        }
    }
    state.counters["frames/s"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

void over_the_ride(benchmark::internal::Benchmark* run) {
    run->Iterations(frames_drawn)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK(coaster_design)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(coaster_720p, classic, Kind::classic)->Apply(over_the_ride);
BENCHMARK_CAPTURE(coaster_720p, song, Kind::song)->Apply(over_the_ride);
BENCHMARK_CAPTURE(coaster_720p, first_person, Kind::first_person)->Apply(over_the_ride);
BENCHMARK_CAPTURE(coaster_720p, chase, Kind::chase)->Apply(over_the_ride);

}  // namespace
}  // namespace sledsong::coaster
