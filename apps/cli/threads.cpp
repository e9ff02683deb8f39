#include "threads.hpp"

#ifdef SLEDSONG_TBB
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <memory>

namespace sledsong::cli {
namespace {

class Pool {
public:
    explicit Pool(int threads) : allowance_(tbb::global_control::max_allowed_parallelism, threads), arena_(threads) {}

    void run(std::size_t count, const std::function<void(std::size_t)>& job) {
        arena_.execute([&] { tbb::parallel_for(std::size_t{0}, count, job); });
    }

private:
    tbb::global_control allowance_;  ///< Without it TBB starts no more threads than there are cores.
    tbb::task_arena arena_;
};

}  // namespace

Host host_on(int threads) {
    if (threads == 0) threads = tbb::info::default_concurrency();
    const auto pool = std::make_shared<Pool>(threads);
    return {.parallel_for = [pool](std::size_t count,
                                   const std::function<void(std::size_t)>& job) { pool->run(count, job); },
            .threads = static_cast<std::size_t>(threads)};
}

}  // namespace sledsong::cli
#else
/// Without a pool of threads, the planner does its jobs one after another.
sledsong::Host sledsong::cli::host_on(int) { return {}; }
#endif
