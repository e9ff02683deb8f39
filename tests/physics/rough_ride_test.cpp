#include "physics/wide/rough_ride.hpp"

#include <gtest/gtest.h>

#include "math/trig.hpp"
#include "physics/single_ride.hpp"

namespace sledsong::physics {
namespace {

/// Downhill and then up, to the right or the left, far from the origin.
std::vector<Line> valley(Vec2 start, double hand, double turn_per_line) {
    std::vector<Line> lines;
    Vec2 joint = start + Vec2{8 - hand * 25, 0};
    for (int i = 0; i < 30; ++i) {
        const Vec2 way = math::direction(0.5 - turn_per_line * i);
        lines.push_back({.id = i + 1, .from = joint, .to = joint + Vec2{hand * way.x, way.y} * 6, .flipped = hand < 0});
        joint = lines.back().to;
    }
    return lines;
}

TEST(RoughRide, StaysNearTheExactRideAndIsTheSameOnEveryProcessor) {
    constexpr Vec2 start{90'000, 40'000};
    std::vector<Vec2> first_ends;
    for (const Simd simd : {Simd::none, Simd::baseline, best_simd()}) {
        RoughRide rough(simd);
        std::vector<Vec2> exact_ends;
        for (std::size_t lane = 0; lane < RoughRide::lanes; ++lane) {
            const double hand = lane % 2 == 0 ? 1 : -1;
            const std::vector<Line> lines = valley(start, hand, 0.003 * static_cast<double>(lane));
            ASSERT_TRUE(RoughRide::can_ride(lines));
            const Rider rider = rider_at(start, {5 * hand, 3});
            rough.start(lane, rider, lines);
            const Grid grid(lines);
            SingleRide exact(grid, rider);
            for (int frame = 0; frame < 35; ++frame) exact.advance();
            exact_ends.push_back(centre_of(exact.rider()));
        }
        for (int frame = 0; frame < 35; ++frame) rough.advance();
        for (std::size_t lane = 0; lane < RoughRide::lanes; ++lane) {
            if (simd == Simd::none) first_ends.push_back(rough.glimpse(lane).centre);
            EXPECT_EQ(rough.glimpse(lane).centre, first_ends[lane]);
            EXPECT_LT(length(first_ends[lane] - exact_ends[lane]), 1) << lane;
        }
    }
}

TEST(RoughRide, TakesOnlyOneSmoothPlainStroke) {
    const std::vector<Line> smooth = valley({}, 1, 0.02);
    for (int fault = 0; fault < 3; ++fault) {
        std::vector<Line> lines = smooth;
        if (fault == 0) lines[3].type = LineType::red;
        if (fault == 1) lines[3].from.y += 1;
        if (fault == 2) lines.back().to.y -= 20;
        EXPECT_FALSE(RoughRide::can_ride(lines)) << fault;
    }
}

}  // namespace
}  // namespace sledsong::physics
