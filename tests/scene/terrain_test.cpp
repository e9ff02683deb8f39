#include "scene/terrain.hpp"

#include <gtest/gtest.h>

#include "math/trig.hpp"

namespace sledsong::scene {
namespace {

struct Way {
    Way& go(int frames, Vec2 velocity, bool touching = true, bool overhead = false) {
        for (int i = 0; i < frames; ++i)
            ride.frames.push_back(
                {.centre = ride.frames.back().centre + velocity, .touching = touching, .overhead = overhead});
        return *this;
    }

    /// He must be clear of all of it.
    Terrain terrain() const {
        Terrain made({&ride, 1});
        for (const ride::Frame& frame : ride.frames) {
            const auto [x, y] = frame.centre;
            for (const Land& land : made.lands()) {
                const bool beside = x < land.left_x || x > land.right_x();
                EXPECT_TRUE(beside || y < land.top_at(x) - 12 || (land.is_ledge() && y > land.bottom_at(x) + 15))
                    << x << ' ' << y;
            }
        }
        return made;
    }

    ride::Ride ride{.frames = {{.touching = true}}};
};

TEST(Terrain, HugsARunButLiesLowUnderAFlightAndALoop) {
    Way way;
    way.go(100, {8, 1}).go(30, {8, -4}, false).go(30, {8, 4}, false).go(100, {8, 0});
    for (int i = 0; i < 180; ++i)
        way.go(1, math::direction(-math::full_turn * i / 180) * 8, true, std::abs(i - 90) < 9);
    const Terrain terrain = way.go(100, {8, 0}).terrain();
    ASSERT_EQ(terrain.lands().size(), 1U);
    EXPECT_NEAR(terrain.lands()[0].top_at(400), 50 + 40, 12);
    EXPECT_GT(terrain.lands()[0].top_at(1040), 100 + 100);
    EXPECT_NEAR(terrain.lands()[0].top_at(2080), 100 + 40, 12);
}

TEST(Terrain, HasALedgeOnlyWhereHisNextPassLeavesRoom) {
    const auto has_ledge = [](int drop_px) {
        return Way().go(100, {6, 0}).go(drop_px, {0, 1}).go(100, {-6, 0}).terrain().lands().front().is_ledge();
    };
    EXPECT_TRUE(has_ledge(120));
    EXPECT_FALSE(has_ledge(45));
}

}  // namespace
}  // namespace sledsong::scene
