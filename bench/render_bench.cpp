#include <benchmark/benchmark.h>

#include "measuring.hpp"
#include "media/scene_frames.hpp"
#include "media/synthesiser.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::media {
namespace {

using bench::Cost;
using bench::cpu_seconds;
using bench::run_once;

struct Clip {
    scene::Size size;
    std::string_view theme = theme::usual_name;
    double from_seconds = 0;
    double duration_seconds = 0;
};

/// A bench has no use for a partial result.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

void must(const std::optional<Error>& fault) {
    if (fault) throw std::runtime_error(fault->message);
}

struct Piece {
    Song song = must(bench::demo_song());
    Track track = must(plan_track(song, {})).track;
};

/// All that `sledsong render` does with a saved track and its song.
void render_clip(const Piece& piece, const Clip& clip) {
    const auto [size, theme, from_seconds, duration_seconds] = clip;
    const std::filesystem::path folder = std::filesystem::temp_directory_path();
    const scene::Scene scene(
        piece.track, size,
        {.theme = theme::named(theme), .excerpt = scene::Span{from_seconds, from_seconds + duration_seconds}});
    Soundtrack soundtrack = must(Soundtrack::in_folder(folder));
    const double start_seconds = from_seconds - piece.track.choreography->music_start_seconds;
    must(must(Synthesiser::with_soundfont(default_soundfont()))
             .play(piece.song, {}, start_seconds, duration_seconds, soundtrack));
    const std::filesystem::path path = folder / ("sledsong-bench-" + std::to_string(getpid()));
    const std::optional<Error> fault = write_video({.size = size,
                                                    .duration_seconds = duration_seconds,
                                                    .frames = frames_of(scene, from_seconds),
                                                    .soundtrack = &soundtrack},
                                                   path);
    std::filesystem::remove(path);
    must(fault);
}

Cost cost_of_clip(const Clip& clip) {
    static const Piece piece;
    return bench::cost_of([&] { render_clip(piece, clip); });
}

/// The clip lies in the fast, loud part of the piece, and has the title and the fade.
void render_speed(benchmark::State& state, scene::Size size, std::string_view theme) {
    constexpr double clip_seconds = 15;
    for ([[maybe_unused]] auto iteration : state) {
        const Cost cost = cost_of_clip({size, theme, 45, clip_seconds});
        const double all_cpu_seconds = cpu_seconds(cost.own) + cpu_seconds(cost.children);
        state.SetIterationTime(cost.wall_seconds);
        state.counters["wall/played"] = cost.wall_seconds / clip_seconds;
        state.counters["cpu/played"] = all_cpu_seconds / clip_seconds;
        state.counters["cpu/encoder"] = all_cpu_seconds / cpu_seconds(cost.children);
    }
}

void render_memory(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        const Cost brief = cost_of_clip({.size = {320, 180}, .duration_seconds = 7});
        const Cost tenfold = cost_of_clip({.size = {320, 180}, .duration_seconds = 70});
        state.SetIterationTime(brief.wall_seconds + tenfold.wall_seconds);
        state.counters["own_MB"] = static_cast<double>(brief.own.ru_maxrss) / 1024;
        state.counters["own_growth"] = static_cast<double>(tenfold.own.ru_maxrss) / brief.own.ru_maxrss;
        state.counters["encoder_growth"] = static_cast<double>(tenfold.children.ru_maxrss) / brief.children.ru_maxrss;
    }
}

[[maybe_unused]] const bool every_theme = [] {
    for (const std::string_view name : theme::names()) {
        const std::string title = "render_speed/" + std::string(name) + "_1080p";
        benchmark::RegisterBenchmark(title.c_str(), render_speed, scene::Size{1920, 1080}, name)->Apply(run_once);
    }
    return true;
}();
BENCHMARK(render_memory)->Apply(run_once);

}  // namespace
}  // namespace sledsong::media
