#include "physics/wide/wide_ride.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "physics/single_ride.hpp"
#include "support/terrain.hpp"

namespace sledsong::physics {
namespace {

std::vector<double> numbers_of(const Rider& rider) {
    std::vector<double> numbers{rider.seated ? 1.0 : 0.0, rider.sled_whole ? 1.0 : 0.0};
    for (const Point& p : rider.points) numbers.insert(numbers.end(), {p.x, p.y, p.prev_x, p.prev_y, p.vel_x, p.vel_y});
    return numbers;
}

struct Scene {
    Rider rider;
    std::vector<Line> lines;
};

Scene random_scene(math::Random random) {
    // Far from the origin and on both sides of it, where the grid's walk is odd.
    const double range_px = random.chance(0.5) ? 200 : 100000;
    const Vec2 start{random.wobble() * range_px, random.wobble() * range_px};
    const Vec2 velocity{random.between(0, 9), random.between(-1, 6)};
    const double line_px = random.chance(0.2) ? random.between(0.3, 2) : random.between(2, 40);
    const double clutter = random.chance(0.5) ? 0 : random.share();
    return {rider_at(start, velocity), testing::rolling_slope(random, start, 150, line_px, clutter)};
}

RC_GTEST_PROP(WideRide, GivesTheSingleRidesBitsInEveryLane, (std::uint64_t seed)) {
    constexpr int frames = 50;
    std::vector<Scene> scenes;
    std::vector<Grid> grids;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        scenes.push_back(random_scene(math::Random(seed).branch(lane)));
        grids.emplace_back(scenes.back().lines);
    }
    for (const Simd simd : {Simd::none, Simd::baseline, best_simd()}) {
        WideRide wide(simd);
        std::vector<SingleRide> singles;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            wide.start(lane, scenes[lane].rider, scenes[lane].lines);
            singles.emplace_back(grids[lane], scenes[lane].rider);
        }
        for (int frame = 0; frame < frames; ++frame) {
            wide.advance();
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                singles[lane].advance();
                const auto touched = singles[lane].touched();
                RC_ASSERT(numbers_of(wide.rider(lane)) == numbers_of(singles[lane].rider()));
                RC_ASSERT(wide.glimpse(lane).touching == !touched.empty());
                RC_ASSERT(wide.glimpse(lane).on_first_line == (std::ranges::count(touched, 0U) > 0));
            }
        }
    }
}

TEST(WideRide, RandomScenesHaveTouchesAndCrashes) {
    int touches = 0;
    int crashes = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Scene scene = random_scene(math::Random(seed));
        const Grid grid(scene.lines);
        SingleRide ride(grid, scene.rider);
        for (int frame = 0; frame < 50; ++frame) {
            ride.advance();
            touches += ride.touched().empty() ? 0 : 1;
        }
        crashes += crashed(ride.rider()) ? 1 : 0;
    }
    EXPECT_GT(touches, 2000);
    EXPECT_GT(crashes, 5);
    EXPECT_LT(crashes, 60);
}

TEST(WideRide, SweepsHoldWhereEachPointEndsAndTheDepthThatItWasLiftedFrom) {
    const std::vector<Line> floor{{.id = 1, .from = {-50, 6}, .to = {50, 6}}};
    WideRide wide(best_simd());
    wide.keep_sweeps(true);
    wide.start(3, rider_at({}, {0, 3}), floor);
    wide.advance();
    for (std::size_t point = 0; point < point_count; ++point) {
        const Vec2 end = position_of(wide.rider(3).points[point]);
        EXPECT_TRUE(wide.sweep(3, point).box.overlaps({end, end}));
    }
    EXPECT_NEAR(wide.sweep(3, tail).box.high.y, 8.175, 1e-9);
    EXPECT_TRUE(wide.glimpse(3).touching);
    EXPECT_FALSE(wide.glimpse(3).scraping);
}

}  // namespace
}  // namespace sledsong::physics
