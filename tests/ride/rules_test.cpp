#include <gtest/gtest.h>

#include "ride/ride.hpp"
#include "support/hop.hpp"

namespace sledsong {
namespace {

std::uint32_t last_hash(const Track& track) { return ride::ride_track(track).front().hashes.back(); }
Vec2 end_of(const Track& track) { return ride::ride_track(track).front().frames.back().centre; }

Track on_a_floor(LineType type, double multiplier = 1) {
    return {.duration_frames = 40,
            .lines = {{.id = 1, .type = type, .from = {-900, 6}, .to = {900, 6}, .multiplier = multiplier}}};
}

/// A jolt throws him off, and he settles back on to the sled.
bool remounts(Program program, Remount remount) {
    Track track = on_a_floor(LineType::plain);
    track.duration_frames = 240;
    track.rules.program = program;
    track.riders = {{.position = {0, -20}, .velocity = {2, 6}, .remount = remount, .angle_degrees = -60}};
    const ride::Ride ride = ride::ride_track(track).front();
    EXPECT_TRUE(ride.crash_frame);
    return !ride.frames.back().off_sled;
}

TEST(Rules, AMultiplierScalesARedLinesPush) {
    const double plain_x = end_of(on_a_floor(LineType::plain)).x;
    const double gain_px = end_of(on_a_floor(LineType::red)).x - plain_x;
    EXPECT_GT(end_of(on_a_floor(LineType::red, 2)).x - plain_x, 1.4 * gain_px);
    EXPECT_LT(end_of(on_a_floor(LineType::red, -1)).x, plain_x - gain_px / 2);
    EXPECT_EQ(last_hash(on_a_floor(LineType::red, 0)), last_hash(on_a_floor(LineType::plain)));
}

TEST(Rules, AStartAngleTurnsHimClockwiseAboutTheTail) {
    const physics::Rider rider = physics::rider_at({10, 0}, {}, 90);
    EXPECT_EQ(position_of(rider.points[physics::tail]), (Vec2{10, 5}));
    EXPECT_NEAR(rider.points[physics::nose].y, 20, 1e-12);
}

TEST(Rules, TheDesktopMeasuresHimWhereHeStarts) {
    for (const double x : {0.25, 0.1}) {
        Track track = testing::hop_track();
        track.riders[0].position = {x, 3 * x};
        const std::uint32_t web = last_hash(track);
        track.rules.program = Program::desktop;
        EXPECT_EQ(last_hash(track) == web, x == 0.25);
    }
}

TEST(Rules, TheDesktopMayChangeGravityItsWellAndFriction) {
    Track track{
        .duration_frames = 4, .riders = {{.velocity = {}}}, .rules = {.program = Program::desktop, .gravity = {-2, 0}}};
    EXPECT_NEAR(end_of(track).x - ride::ride_track(track).front().frames[0].centre.x, -2 * 0.175 * (1 + 2 + 3 + 4),
                1e-9);

    track = on_a_floor(LineType::plain);
    track.riders[0].position.y = 22;
    EXPECT_GT(end_of(track).y, 100);
    track.rules = {.program = Program::desktop, .gravity_well_px = 30};
    EXPECT_LT(end_of(track).y, 10);

    track = on_a_floor(LineType::plain);
    track.riders[0] = {.position = {0, -12}, .velocity = {4, 0}, .angle_degrees = 180};
    const double dragged_x = end_of(track).x;
    track.rules = {.program = Program::desktop, .frictionless = true};
    EXPECT_GT(end_of(track).x, dragged_x + 10);
}

TEST(Rules, HeRemountsOnlyWhereHeMay) {
    EXPECT_TRUE(remounts(Program::web, Remount::version_2));
    EXPECT_TRUE(remounts(Program::desktop, Remount::version_2));
    EXPECT_FALSE(remounts(Program::web, Remount::never));
    EXPECT_FALSE(remounts(Program::lra, Remount::version_2));
}

TEST(Rules, WithNoDurationHeRidesUntilHeStopsOrFallsAway) {
    Track track = on_a_floor(LineType::plain);
    track.duration_frames = 0;
    track.riders[0].velocity = {};
    EXPECT_LE(ride::ride_track(track).front().frames.size(), 81);
    track.riders[0].velocity = {3, 0};
    EXPECT_GT(end_of(track).x, 900);
    EXPECT_LT(end_of(track).y, 1000);
}

}  // namespace
}  // namespace sledsong
