#include "physics/wide/rough_ride.hpp"

#include <gtest/gtest.h>

#include "math/trig.hpp"
#include "physics/single_ride.hpp"

namespace sledsong::physics {
namespace {

/// Downhill and then up, to the right or the left, far from the origin.
std::vector<BoostedLine> valley(Vec2 start, double hand, double turn_per_line, int boost) {
    std::vector<BoostedLine> lines;
    Vec2 joint = start + Vec2{8 - hand * 25, 0};
    for (int i = 0; i < 40; ++i) {
        const Vec2 way = math::direction(0.5 - turn_per_line * i);
        // A brake all the way would stop him.
        lines.push_back({joint, joint + Vec2{hand * way.x, way.y} * 6, hand < 0, i >= 10 && i < 18 ? boost : 0});
        joint = lines.back().to;
    }
    return lines;
}

Rider exact_rider(const Rider& rider, const std::vector<BoostedLine>& stroke, int frames) {
    std::vector<Line> lines;
    for (const BoostedLine& line : stroke) append_lines(line, lines);
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].id = static_cast<std::int32_t>(i + 1);
    const Grid grid(lines);
    SingleRide exact(grid, rider);
    for (int frame = 0; frame < frames; ++frame) exact.advance();
    return exact.rider();
}

Vec2 exact_end(const Rider& rider, const std::vector<BoostedLine>& stroke, int frames) {
    return centre_of(exact_rider(rider, stroke, frames));
}

class RoughRideWithBoost : public ::testing::TestWithParam<int> {};

TEST_P(RoughRideWithBoost, StaysNearTheExactRideAndIsTheSameOnEveryProcessor) {
    constexpr Vec2 start{90'000, 40'000};
    std::vector<Vec2> first_ends;
    for (const Simd simd : {Simd::none, Simd::baseline, best_simd()}) {
        RoughRide rough(simd);
        std::vector<Rider> exact_ends;
        std::vector<double> boosts_px;
        for (std::size_t lane = 0; lane < RoughRide::lanes; ++lane) {
            const double hand = lane % 2 == 0 ? 1 : -1;
            const double turn = 0.003 * static_cast<double>(lane);
            const auto lines = valley(start, hand, turn, GetParam());
            const Rider rider = rider_at(start, {5 * hand, 3});
            rough.start(lane, rider, lines);
            exact_ends.push_back(exact_rider(rider, lines, 25));
            boosts_px.push_back(
                length(centre_of(exact_ends.back()) - exact_end(rider, valley(start, hand, turn, 0), 25)));
        }
        for (int frame = 0; frame < 25; ++frame) rough.advance();
        for (std::size_t lane = 0; lane < RoughRide::lanes; ++lane) {
            if (simd == Simd::none) first_ends.push_back(rough.glimpse(lane).centre);
            EXPECT_EQ(rough.glimpse(lane).centre, first_ends[lane]);
            // The hardest boost throws some off, and what comes after that is of no use to the search.
            const bool thrown = rough.glimpse(lane).crashed;
            EXPECT_TRUE(thrown ? GetParam() > 3 : !crashed(exact_ends[lane])) << lane;
            if (thrown) continue;
            // A point may reach the first red line a frame sooner or later, and a hard brake rocks the sled.
            EXPECT_LT(length(first_ends[lane] - centre_of(exact_ends[lane])),
                      1 + (GetParam() < -1 ? 0.5 : 0.15) * boosts_px[lane])
                << lane;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(RedLines, RoughRideWithBoost, ::testing::Values(0, 1, 3, 6, -1, -2));

TEST(BoostedLines, SpeedHimUpOrSlowHimDownEitherWay) {
    for (const double hand : {1, -1}) {
        const auto reach_px = [&](int boost) {
            return hand * exact_end(rider_at({}, {5 * hand, 3}), valley({}, hand, 0.01, boost), 25).x;
        };
        EXPECT_GT(reach_px(1), reach_px(0) + 5);
        EXPECT_LT(reach_px(-1), reach_px(0) - 5);
    }
}

}  // namespace
}  // namespace sledsong::physics
