#include <gtest/gtest.h>

#include "plan/rides.hpp"
#include "plan/threads.hpp"

namespace sledsong::testing {
namespace {

TEST(Host, ChangesNoByte) {
    const auto bytes_with = [](const Host& host) {
        const Result<PlannedTrack> planned = plan_track(random_song(3, 8), {.beam = 3}, host);
        return planned ? planned->bytes : throw std::runtime_error(planned.error().message);
    };
    const std::string bytes = bytes_with({.parallel_for = on_threads(1)});
    EXPECT_TRUE(bytes_with({.parallel_for = on_threads(3)}) == bytes);
    EXPECT_TRUE(bytes_with({.parallel_for = on_threads(2), .threads = 2}) == bytes);
    EXPECT_TRUE(bytes_with({.parallel_for = on_threads(2), .threads = 5}) == bytes);
    EXPECT_TRUE(bytes_with({.simd = false}) == bytes);
}

TEST(Host, IsGivenEightJobsAtATimeOrMore) {
    std::vector<std::size_t> counts;
    const auto run_jobs = [&](std::size_t count, const auto& job) {
        counts.push_back(count);
        on_threads(1)(count, job);
    };
    ASSERT_TRUE(plan_track(even_notes(12, 0.5), {}, {.parallel_for = run_jobs}));
    ASSERT_GE(counts.size(), 12);
    EXPECT_GE(std::ranges::min(counts), 8);
}

TEST(Progress, RisesToTheEndOnTheCallingThread) {
    std::vector<double> shares;
    const auto note_share = [&, caller = std::this_thread::get_id()](double share) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        shares.push_back(share);
        return true;
    };
    ASSERT_TRUE(plan_track(even_notes(30, 0.7), {.beam = 2}, {.parallel_for = on_threads(3), .progress = note_share}));
    ASSERT_GE(shares.size(), 4);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GE(shares.front(), 0);
    EXPECT_GT(shares.back(), 0.7);
    EXPECT_LE(shares.back(), 1);
}

TEST(Progress, CancelsWithNoFurtherWork) {
    for (const double last_share : {0.0, 0.5}) {
        bool cancelled = false;
        const auto run_jobs = [&](std::size_t count, const auto& job) {
            EXPECT_FALSE(cancelled);
            on_threads(3)(count, job);
        };
        const auto go_on = [&](double share) {
            EXPECT_FALSE(cancelled);
            cancelled = share >= last_share;
            return !cancelled;
        };
        const Result<PlannedTrack> planned =
            plan_track(even_notes(12, 0.7), {.beam = 2}, {.parallel_for = run_jobs, .progress = go_on});
        ASSERT_FALSE(planned);
        EXPECT_EQ(planned.error().kind, Error::Kind::cancelled);
    }
}

}  // namespace
}  // namespace sledsong::testing
