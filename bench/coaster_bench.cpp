#include <benchmark/benchmark.h>

#include "coaster/design/directed.hpp"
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

enum class Kind { classic, song, first_person, chase, trackside };

Result<std::unique_ptr<World>> world_of(Kind kind, const scene::Look& look) {
    using scene::Viewpoint;
    if (kind == Kind::classic) return classic_world({});
    const Result<Song> song = bench::demo_song();
    if (!song) return song.error();
    if (kind == Kind::song) {
        Result<DirectedDesign> directed = design_for(*song, {});
        if (!directed) return directed.error();
        return song_world(std::move(directed->design), Viewpoint::director, look);
    }
    const Result<PlannedTrack> planned = plan_track(*song, {});
    if (!planned) return planned.error();
    return rider_world(planned->track,
                       kind == Kind::chase       ? Viewpoint::chase
                       : kind == Kind::trackside ? Viewpoint::trackside
                                                 : Viewpoint::first_person,
                       look);
}

constexpr int frames_drawn = 60;

/// Frames at even steps through the whole ride, as the encoder would be given them. All the land is built in these few,
/// so a video's frames cost a little less.
void coaster_720p(benchmark::State& state, Kind kind, const char* theme = "mountain",
                  media::Quality quality = media::Quality::usual) {
    constexpr scene::Size size{1280, 720};
    const scene::Look look{theme::named(theme)};
    const Result<std::unique_ptr<World>> world = world_of(kind, look);
    Result<media::Canvas> canvas = world ? media::Canvas::of(**world, size, quality) : world.error();
    if (!canvas) {
        state.SkipWithError(canvas.error().message.c_str());
        return;
    }
    const double ride_seconds = (*world)->duration_seconds();
    const media::FrameSource frames = media::frames_of(*canvas, {{0, ride_seconds}, "Title"}, look);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width_px) * size.height_px);
    // The first compiles the shaders.
    std::optional<Error> fault = frames(0, pixels);
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (!fault) fault = frames(ride_seconds * frame++ / frames_drawn, pixels);
    }
    if (fault) state.SkipWithError(fault->message.c_str());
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
BENCHMARK_CAPTURE(coaster_720p, trackside, Kind::trackside)->Apply(over_the_ride);
BENCHMARK_CAPTURE(coaster_720p, chase_neon, Kind::chase, "neon")->Apply(over_the_ride);
BENCHMARK_CAPTURE(coaster_720p, chase_draft, Kind::chase, "mountain", media::Quality::draft)->Apply(over_the_ride);

}  // namespace
}  // namespace sledsong::coaster
