#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <fstream>
#include <sstream>

#include "media/scene_frames.hpp"
#include "media/synthesiser.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::media {
namespace {

struct Cost {
    double wall_seconds = 0;
    rusage own{};
    rusage encoder{};
};

double cpu_seconds(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

struct Clip {
    scene::Size size;
    scene::Theme theme = scene::Theme::paper;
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

std::string demo_song_bytes() {
    std::ostringstream bytes;
    bytes << std::ifstream(SLEDSONG_SOURCE_DIR "/songs/mountain-king.mid", std::ios::binary).rdbuf();
    return bytes.str();
}

struct Piece {
    Song song = must(read_midi(demo_song_bytes()));
    Track track = must(plan_track(song, {})).track;
};

/// All that `sledsong render` does with a saved track and its song.
void render_clip(const Piece& piece, const Clip& clip) {
    const auto [size, theme, from_seconds, duration_seconds] = clip;
    const std::filesystem::path folder = std::filesystem::temp_directory_path();
    const scene::Scene scene(piece.track, size,
                             {.theme = theme, .excerpt = scene::Span{from_seconds, from_seconds + duration_seconds}});
    Soundtrack soundtrack = must(Soundtrack::in_folder(folder));
    const double start_seconds = from_seconds - piece.track.choreography->music_start_seconds;
    must(must(Synthesiser::with_soundfont(default_soundfont))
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

/// In a process of its own, whose time and peak memory are those of this clip alone.
Cost cost_of_clip(const Clip& clip) {
    static const Piece piece;
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    Cost cost;
    const auto started = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        render_clip(piece, clip);
        getrusage(RUSAGE_SELF, &cost.own);
        getrusage(RUSAGE_CHILDREN, &cost.encoder);
        _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost) throw std::runtime_error("the clip was not rendered");
    close(ends[0]);
    waitpid(child, nullptr, 0);
    cost.wall_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return cost;
}

/// The clip lies in the fast, loud part of the piece, and has the title and the fade.
void render_speed(benchmark::State& state, scene::Size size, scene::Theme theme) {
    constexpr double clip_seconds = 15;
    for ([[maybe_unused]] auto iteration : state) {
        const Cost cost = cost_of_clip({size, theme, 45, clip_seconds});
        const double all_cpu_seconds = cpu_seconds(cost.own) + cpu_seconds(cost.encoder);
        state.SetIterationTime(cost.wall_seconds);
        state.counters["wall/played"] = cost.wall_seconds / clip_seconds;
        state.counters["cpu/played"] = all_cpu_seconds / clip_seconds;
        state.counters["cpu/encoder"] = all_cpu_seconds / cpu_seconds(cost.encoder);
    }
}

void render_memory(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        const Cost brief = cost_of_clip({.size = {320, 180}, .duration_seconds = 7});
        const Cost tenfold = cost_of_clip({.size = {320, 180}, .duration_seconds = 70});
        state.SetIterationTime(brief.wall_seconds + tenfold.wall_seconds);
        state.counters["own_MB"] = static_cast<double>(brief.own.ru_maxrss) / 1024;
        state.counters["own_growth"] = static_cast<double>(tenfold.own.ru_maxrss) / brief.own.ru_maxrss;
        state.counters["encoder_growth"] = static_cast<double>(tenfold.encoder.ru_maxrss) / brief.encoder.ru_maxrss;
    }
}

void run_once(benchmark::internal::Benchmark* bench) {
    bench->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(render_speed, paper_720p, {1280, 720}, scene::Theme::paper)->Apply(run_once);
BENCHMARK_CAPTURE(render_speed, paper_1080p, {1920, 1080}, scene::Theme::paper)->Apply(run_once);
BENCHMARK_CAPTURE(render_speed, night_1080p, {1920, 1080}, scene::Theme::night)->Apply(run_once);
BENCHMARK(render_memory)->Apply(run_once);

}  // namespace
}  // namespace sledsong::media
