#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "sledsong/plan.hpp"

namespace sledsong::testing {

/// The plainest `parallel_for` that a caller might lend: the calling thread and new ones share the jobs.
inline decltype(Host::parallel_for) on_threads(unsigned thread_count) {
    return [thread_count](std::size_t count, const std::function<void(std::size_t)>& job) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < count; index = next++) job(index);
        };
        std::vector<std::thread> threads;
        for (unsigned i = 1; i < thread_count; ++i) threads.emplace_back(work);
        work();
        for (std::thread& thread : threads) thread.join();
    };
}

}  // namespace sledsong::testing
