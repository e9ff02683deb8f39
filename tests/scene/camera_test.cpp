#include "scene/camera.hpp"

#include <gtest/gtest.h>

#include "math/trig.hpp"
#include "scene/overlays.hpp"
#include "support/files.hpp"

namespace sledsong::scene {
namespace {

constexpr std::array<Size, 3> picture_sizes{{{1920, 1080}, {1080, 1920}, {1080, 1080}}};

/// A ride along any path, which no track need allow.
struct Route {
    Route& go(int frames, Vec2 acceleration = {}, bool touching = true) {
        for (int i = 0; i < frames; ++i) step(velocity + acceleration, touching, false);
        return *this;
    }

    Route& turn(int frames, double angle) {
        for (int i = 0; i < frames; ++i) step(turned(velocity, math::direction(angle / frames)), true, velocity.x < -8);
        return *this;
    }

    void step(Vec2 next_velocity, bool touching, bool overhead) {
        velocity = next_velocity;
        at += velocity;
        ride.frames.push_back({.centre = at, .touching = touching, .overhead = overhead});
        ride.poses.emplace_back();
    }

    Vec2 velocity;
    Vec2 at;
    ride::Ride ride;
};

/// A loop, a big jump, a U-turn, a long fall and a dead stop.
ride::Ride wild_ride() {
    Route route{{10, 0}};
    route.go(150).turn(70, -math::full_turn).go(150).turn(10, -0.9).go(90, {0, 0.175}, false).turn(10, -0.9).go(60);
    return route.turn(16, math::pi).go(80).go(200, {0, 0.175}, false).go(1, -route.velocity).go(80).ride;
}

Camera camera_for(std::span<const ride::Ride> rides, Size size, const Look& look = {}) {
    return {rides, {}, size, {box_of(size)}, look};
}

void expect_on_stage(const Camera& camera, const ride::Ride& ride, const Box& stage_px) {
    for (int half = 0; half <= 2 * last_frame_of(ride); ++half) {
        const View view = camera.view_at(half / 2.0);
        const Vec2 body_px = view.to_picture(body_at(ride, half / 2.0));
        ASSERT_TRUE(stage_px.grown(-18 * view.scale).overlaps({body_px, body_px})) << "frame " << half / 2.0;
    }
}

TEST(Camera, HeNeverLeavesTheFrame) {
    const std::array rides{wild_ride()};
    for (const Size size : picture_sizes) {
        for (const Look& look : {Look{}, Look{.auto_zoom = false}, Look{.zoom = 4}})
            expect_on_stage(camera_for(rides, size, look), rides[0], box_of(size));
    }
}

TEST(Camera, HeStaysClearOfTheStripInRealRides) {
    for (const std::string name : {"crash", "red", "flags"}) {
        const World world(
            *read_track(testing::contents_of(testing::project_file("tests/ride/tracks/" + name + ".track.json"))));
        for (const Size size : picture_sizes) {
            Box stage_px = box_of(size);
            stage_px.high.y = Strip(world, size, {0, 1}).top_px();
            expect_on_stage(Camera(world.rides, {}, size, {stage_px}, {.zoom = 3}), world.rides[0], stage_px);
        }
    }
}

TEST(Camera, LeadsHimWhicheverWayHeGoes) {
    for (const double speed : {1.0, -1.0}) {
        const std::array rides{Route{{speed, 0}}.go(300).ride};
        const View view = camera_for(rides, picture_sizes[0]).view_at(150);
        EXPECT_NEAR((view.centre.x - body_at(rides[0], 150).x) / speed / frames_per_second, 0.35, 0.02);
    }
}

TEST(Camera, SetsOffBeforeHeDoesAndStopsWithoutBouncing) {
    const std::array rides{Route{}.go(100).go(1, {1, 0}).go(100).go(1, {-1, 0}).go(100).ride};
    const Camera camera = camera_for(rides, picture_sizes[0]);
    EXPECT_GT(camera.view_at(95).centre.x, 1);
    for (int frame = 1; frame <= 300; ++frame)
        ASSERT_GE(camera.view_at(frame).centre.x, camera.view_at(frame - 1).centre.x - 1e-3) << frame;
    EXPECT_NEAR(camera.view_at(300).centre.x, body_at(rides[0], 300).x, 1e-6);
}

TEST(Camera, GlidesThroughALoopAndAJump) {
    const std::array rides{wild_ride()};
    for (const Size size : picture_sizes) {
        const Camera camera = camera_for(rides, size);
        for (int frame = 60; frame < 520; ++frame) {
            const View before = camera.view_at(frame - 1);
            const View now = camera.view_at(frame);
            const View after = camera.view_at(frame + 1);
            // He himself swerves by 0.9 px a frame each frame in the loop.
            ASSERT_LT(length(before.centre + after.centre - now.centre * 2), 0.6) << frame;
            ASSERT_NEAR(after.scale / now.scale, 1, 0.025) << frame;
        }
    }
}

TEST(Camera, PullsBackAheadOfLoopsAndBigJumpsButOnlySoFar) {
    const std::array rides{wild_ride()};
    const Size size = picture_sizes[0];
    const Camera camera = camera_for(rides, size);
    const double cruising = camera.view_at(40).scale;
    EXPECT_LT(camera.view_at(150).scale, 0.85 * cruising);
    EXPECT_LT(camera.view_at(380).scale, 0.9 * cruising);
    const std::array falling{Route{{0, 200}}.go(100).ride};
    EXPECT_NEAR(camera_for(falling, size).view_at(50).scale / unit_scale(size), least_auto_zoom, 1e-9);
    EXPECT_EQ(camera_for(rides, size, {.auto_zoom = false}).view_at(760).scale, unit_scale(size));
}

TEST(Camera, ShowsAFigureWholeBeforeHeEntersItAndThenFollowsHim) {
    const std::array rides{Route{{2, 0}}.go(400).go(1, {0, -2}).go(200).go(1, {0, 2}).go(100).ride};
    Choreography planned{.cues = {{.kind = CueKind::climb, .frame = 400, .end_frame = 600}}};
    for (int i = 0; i < 25; ++i) planned.cues.push_back({.frame = 400 + 8 * i});
    const Camera camera(rides, planned, picture_sizes[0], {box_of(picture_sizes[0])}, {});
    for (const int frame : {390, 400, 600})
        EXPECT_TRUE(camera.view_at(390).shows(body_at(rides[0], frame), 0)) << frame;
    EXPECT_EQ(camera.view_at(500).scale, camera.view_at(100).scale);
}

TEST(Camera, ComesCloseForADelicatePhrase) {
    const std::array rides{Route{{2, 0}}.go(400).ride};
    const Choreography planned{.music = {.intensity_percents = {0, 0, 0, 0, 0, 80, 80, 80, 80, 80}}};
    const Camera camera(rides, planned, picture_sizes[0], {box_of(picture_sizes[0])}, {});
    EXPECT_GT(camera.view_at(40).scale, 1.25 * camera.view_at(360).scale);
}

TEST(Camera, KeepsHimAFourteenthOfATallPicture) {
    const std::array rides{wild_ride()};
    const Camera camera = camera_for(rides, picture_sizes[1]);
    for (int frame = 0; frame <= last_frame_of(rides[0]); ++frame)
        ASSERT_GE(sled_length_px * camera.view_at(frame).scale, picture_sizes[1].width_px / 14.0) << frame;
}

TEST(Camera, FramesATrickButFollowsAWholePhrase) {
    const std::array rides{Route{{4, -3}}.go(400).ride};
    const Size size = picture_sizes[0];
    const auto scale_with = [&](int hits) {
        std::vector<Cue> cues{{.kind = CueKind::climb, .frame = 100, .end_frame = 300}};
        for (int i = 0; i < hits; ++i) cues.push_back({.frame = 100 + 8 * i});
        return Camera(rides, Choreography{.cues = cues}, size, {box_of(size)}, {}).view_at(200).scale;
    };
    const double cruising = camera_for(rides, size).view_at(200).scale;
    EXPECT_LT(scale_with(2), cruising / 1.4);
    EXPECT_EQ(scale_with(25), cruising);
}

TEST(Camera, ShowsAThirdOfASecondOfAPlungeAhead) {
    const std::array rides{Route{math::direction(math::radians(110)) * 15}.go(300).ride};
    EXPECT_TRUE(camera_for(rides, picture_sizes[0]).view_at(150).shows(body_at(rides[0], 164), 0));
}

TEST(Camera, HoldsRidersTogetherOrElseTheFirst) {
    const Size size = picture_sizes[0];
    const std::array near{Route{{4, 0}}.go(200).ride, Route{{4, 1.5}}.go(200).ride};
    for (const ride::Ride& ride : near) expect_on_stage(camera_for(near, size), ride, box_of(size));
    const std::array far{Route{{4, 0}}.go(300).ride, Route{{4, 7}}.go(300).ride, Route{{4, -3}}.go(300).ride};
    expect_on_stage(camera_for(far, size), far[0], box_of(size));
}

}  // namespace
}  // namespace sledsong::scene
