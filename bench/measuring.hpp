#pragma once

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <fstream>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "sledsong/song.hpp"

namespace sledsong::bench {

struct Cost {
    rusage own{};
    rusage children{};
    double wall_seconds = 0;
};

inline double cpu_seconds(const rusage& usage) {
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

/// In a process of its own, so that the peak of its memory is its own.
inline Cost cost_of(const std::function<void()>& job) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    Cost cost;
    const auto started = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        job();
        getrusage(RUSAGE_SELF, &cost.own);
        getrusage(RUSAGE_CHILDREN, &cost.children);
        _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost) throw std::runtime_error("the job failed");
    close(ends[0]);
    waitpid(child, nullptr, 0);
    cost.wall_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return cost;
}

inline void run_once(benchmark::internal::Benchmark* bench) {
    bench->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
}

inline std::string file_bytes(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

inline Result<Song> demo_song() { return read_midi(file_bytes(SLEDSONG_SOURCE_DIR "/songs/mountain-king.mid")); }

}  // namespace sledsong::bench
