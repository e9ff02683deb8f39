#include <gtest/gtest.h>

#include "coaster/classic/classic_track.hpp"
#include "coaster/meshes.hpp"

namespace sledsong::coaster {
namespace {

constexpr std::array<Classic, 6> classics{{{},
                                           {ClassicKind::loop, 1, 1},
                                           {ClassicKind::loop, 5, 3},
                                           {ClassicKind::torus},
                                           {ClassicKind::torus, 7, 1},
                                           {ClassicKind::mobius}}};

TEST(ClassicTrack, SpacesItsPlanksEvenlyAllTheWayRound) {
    for (const Classic classic : classics) {
        const std::vector<Axes> planks = ClassicTrack(classic).planks();
        for (std::size_t i = 0; i < planks.size(); ++i)
            ASSERT_NEAR(length(planks[(i + 1) % planks.size()].origin - planks[i].origin), 1, 0.01) << classic.p;
    }
}

TEST(ClassicTrack, ConservesEnergy) {
    for (const Classic classic : classics) {
        const ClassicTrack track(classic);
        const auto energy_at = [&](double seconds) {
            const double speed =
                length(track.at_seconds(seconds + 0.004).origin - track.at_seconds(seconds - 0.004).origin) / 0.008;
            return speed * speed + 2 * earth_gravity * track.at_seconds(seconds).origin.y;
        };
        for (int i = 1; i < 500; ++i) ASSERT_NEAR(energy_at(i * 0.07) / energy_at(0), 1, 0.001) << classic.p;
    }
}

TEST(ClassicTrack, ByDefaultLapsInAboutFourteenSecondsHalfAsFastAgainAtTheBottom) {
    const ClassicTrack track({});
    EXPECT_NEAR(track.lap_seconds(), 14, 0.7);
    std::vector<double> steps(1500);
    for (int i = 0; i < 1500; ++i)
        steps[i] = length(track.at_seconds((i + 1) * 0.01).origin - track.at_seconds(i * 0.01).origin);
    EXPECT_NEAR(std::ranges::max(steps) / std::ranges::min(steps), 1.5, 0.01);
}

TEST(ClassicTrack, HasUpTowardsThePointAboveTheLoop) {
    for (const Axes& plank : ClassicTrack({}).planks())
        ASSERT_LT(degrees_between(plank.up, square_to(plank.forward, Vec3{0, 30, 0} - plank.origin)), 0.01);
}

TEST(ClassicTrack, HasOrthonormalFramesThatNeverRollSuddenly) {
    // On the steep loops the rough up passes through forward, and the tangent comes close to vertical.
    std::vector<Classic> all{{ClassicKind::loop, 12, 1}, {ClassicKind::loop, 11, 2}, {ClassicKind::loop, 8, 1}};
    all.insert(all.end(), classics.begin(), classics.end());
    for (const Classic classic : all) {
        const ClassicTrack track(classic);
        constexpr double step = 0.25;
        Axes from = track.at_length(-1);
        for (int i = 1; i * step < 2 * track.lap_length() + 2; ++i) {
            const Axes to = track.at_length(i * step - 1);
            ASSERT_NEAR(length(to.forward), 1, 1e-9);
            ASSERT_NEAR(length(to.up), 1, 1e-9);
            ASSERT_NEAR(dot(to.forward, to.up), 0, 1e-9);
            const Vec3 halfway = normalised(from.forward + to.forward);
            const Vec3 unrolled = from.up - halfway * (2 * dot(from.up, halfway));
            ASSERT_LT(degrees_between(unrolled, to.up) / step, 12) << classic.p << " " << i;
            from = to;
        }
    }
}

TEST(ClassicTrack, BringsHimBackUnderneathTheMobiusBand) {
    const ClassicTrack track({ClassicKind::mobius});
    EXPECT_NEAR(track.at_seconds(track.lap_seconds()).up.y, -1, 1e-6);
    EXPECT_NEAR(track.at_seconds(2 * track.lap_seconds()).up.y, 1, 1e-6);
}

TEST(ClassicWorld, RefusesTurnsPastItsLimits) {
    EXPECT_EQ(classic_world({.p = 0}).error().message, "p must be from 1 to 12, not 0");
    EXPECT_EQ(classic_world({.q = 13}).error().message, "q must be from 1 to 12, not 13");
}

TEST(ClassicWorld, HasItsPlanksAndBothStarFields) {
    const auto world = *classic_world({});
    EXPECT_EQ(world->chunks().front().mesh().indices.size() / 3,
              12 * ClassicTrack({}).planks().size() + std::size_t{8} * 200);
    const View view = view_of(*world, 0);
    EXPECT_EQ(view.sky.indices.size() / 3, 8U * 200);
    for (const Vec3 tip : vertices_of(view.sky)) ASSERT_NEAR(length(tip - view.camera.position), 100, 0.45);
}

TEST(ClassicWorld, LooksAroundByHalfATurnForAFullDrag) {
    const auto world = *classic_world({});
    const auto camera_after = [&](Glance glance) { return view_of(*world, 3, {.glance = glance}).camera; };
    const Axes track = ClassicTrack({}).at_seconds(3);
    EXPECT_NEAR(length(camera_after({}).position - track.at(0, 0.5, 0)), 0, 1e-9);
    EXPECT_NEAR(dot(camera_after({1, 0}).forward, track.forward), -1, 1e-9);
    EXPECT_NEAR(dot(camera_after({0.5, 0}).forward, track.right()), -1, 1e-9);
    EXPECT_NEAR(dot(camera_after({0, 0.5}).forward, track.up), 1, 1e-9);
}

TEST(ClassicWorld, ShowsEveryPlankFromAboveInTheOverview) {
    const auto world = *classic_world({ClassicKind::torus});
    for (const double aspect : {16.0 / 9, 9.0 / 16}) {
        View view;
        world->overview({aspect}, view);
        EXPECT_LT(view.camera.forward.y, -0.5);
        for (const Axes& plank : ClassicTrack({ClassicKind::torus}).planks())
            ASSERT_TRUE(in_picture(view.camera, aspect, plank.origin, 0.95));
    }
}

}  // namespace
}  // namespace sledsong::coaster
