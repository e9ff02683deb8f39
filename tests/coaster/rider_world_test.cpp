#include <gtest/gtest.h>

#include "coaster/meshes.hpp"
#include "coaster/rider/plane.hpp"
#include "coaster/rider/steadicam.hpp"
#include "coaster/worlds.hpp"
#include "scene/world.hpp"
#include "sledsong/plan.hpp"
#include "support/files.hpp"
#include "support/set_pieces.hpp"

namespace sledsong::coaster {
namespace {

Track track_with(CueKind kind) {
    Song song = testing::song_inviting(kind);
    const double seconds = kind == CueKind::turnaround ? 70 : 26;
    std::erase_if(song.notes, [&](const Note& note) { return note.onset_seconds > seconds; });
    return plan_track(song, testing::settings_inviting(kind))->track;
}

View view_of(const World& world, double frame) {
    View view;
    world.view_at(frame / frames_per_second, 1, {}, view);
    return view;
}

struct Shoot {
    double most_degrees_per_frame = 0;
    double most_change_of_degrees_per_frame = 0;
    double least_up = 1;
    double most_leftwards = -1;
};

Shoot shoot_of(const Steadicam& steadicam, int last_frame) {
    Shoot shoot;
    double last_degrees = 0;
    for (int frame = 1; frame <= last_frame; ++frame) {
        const Axes from = steadicam.eye_at(frame - 1);
        const Axes to = steadicam.eye_at(frame);
        const double degrees = std::max(degrees_between(from.forward, to.forward), degrees_between(from.up, to.up));
        shoot.most_degrees_per_frame = std::max(shoot.most_degrees_per_frame, degrees);
        shoot.most_change_of_degrees_per_frame =
            std::max(shoot.most_change_of_degrees_per_frame, std::abs(degrees - last_degrees));
        shoot.least_up = std::min(shoot.least_up, to.up.y);
        shoot.most_leftwards = std::max(shoot.most_leftwards, -to.forward.x);
        last_degrees = degrees;
    }
    return shoot;
}

void expect_in_sight(const scene::World& ridden, int first_frame, int last_frame, int step) {
    const auto world = rider_world(ridden.track, scene::Viewpoint::chase, {theme::named("paper")});
    for (int frame = first_frame; frame <= last_frame; frame += step) {
        const View view = view_of(*world, frame);
        const scene::Figure figure = ridden.figure_at(0, frame);
        const Vec3 body = in_space(scene::body_at(ridden.rides.front(), frame));
        ASSERT_TRUE(in_picture(view.camera, 1, body, 0.7)) << frame;
        ASSERT_TRUE(in_picture(view.camera, 1, in_space(figure.head), 0.9)) << frame;
        ASSERT_TRUE(blocks(view.solid, view.camera.position, body)) << frame;
        // Thrown off, he lies right on the planks.
        if (figure.posture.crashed) continue;
        for (const std::uint32_t chunk : view.chunks)
            ASSERT_FALSE(blocks(world->chunks()[chunk], view.camera.position, body)) << frame;
    }
}

class Filming : public ::testing::TestWithParam<CueKind> {};

TEST_P(Filming, IsSteadyAndKeepsHimInSight) {
    const CueKind kind = GetParam();
    const scene::World ridden(track_with(kind));
    const auto piece = std::ranges::find(ridden.cues(), kind, &Cue::kind);
    ASSERT_NE(piece, ridden.cues().end());
    for (const scene::Viewpoint view : {scene::Viewpoint::first_person, scene::Viewpoint::chase}) {
        const Shoot shoot = shoot_of(Steadicam(ridden, view), ridden.last_frame());
        const bool goes_round = kind == CueKind::loop || kind == CueKind::turnaround;
        EXPECT_LT(shoot.most_degrees_per_frame, kind == CueKind::loop ? 12 : goes_round ? 7 : 2.5);
        EXPECT_LT(shoot.most_change_of_degrees_per_frame, goes_round ? 1 : 0.4);
        if (kind == CueKind::loop)
            EXPECT_LT(shoot.least_up, -0.9);
        else
            EXPECT_GT(shoot.least_up, 0.5);
        EXPECT_EQ(shoot.most_leftwards > 0.5, goes_round);
    }
    expect_in_sight(ridden, piece->frame, piece->end_frame, 2);
}

INSTANTIATE_TEST_SUITE_P(Kind, Filming,
                         ::testing::Values(CueKind::loop, CueKind::flip, CueKind::ceiling, CueKind::tube,
                                           CueKind::turnaround),
                         testing::kind_name);

TEST(RiderWorld, FollowsHimThroughACrashAndDownRedLines) {
    for (const std::string name : {"crash", "red"}) {
        const scene::World ridden(
            *read_track(testing::contents_of(testing::project_file("tests/ride/tracks/" + name + ".track.json"))));
        expect_in_sight(ridden, 0, ridden.last_frame(), 5);
    }
}

TEST(RiderWorld, SeesFromHisHeadAndLightsAPadOnItsNote) {
    const scene::World ridden(track_with(CueKind::flip));
    const auto world = rider_world(ridden.track, scene::Viewpoint::first_person, {theme::named("night")});
    for (int frame = 0; frame < ridden.last_frame(); frame += 9)
        ASSERT_LT(
            length(view_of(*world, frame + 0.5).camera.position - in_space(ridden.figure_at(0, frame + 0.5).head)),
            2.5);
    const int landing = std::ranges::find(ridden.cues(), CueKind::landing, &Cue::kind)->frame;
    EXPECT_TRUE(view_of(*world, landing - 0.1).glow.indices.empty());
    EXPECT_FALSE(view_of(*world, landing).glow.indices.empty());
}

TEST(RiderWorld, LaysPlanksOnTheSolidSideOfALine) {
    for (const bool flipped : {false, true}) {
        const Track track{.lines = {{.id = 1, .from = {0, 20}, .to = {60, 20}, .flipped = flipped}}};
        const auto world = rider_world(track, scene::Viewpoint::chase, {theme::named("paper")});
        double furthest_below = 0;
        for (const Mesh& chunk : world->chunks()) {
            for (const Vec3 vertex : vertices_of(chunk)) {
                if (std::abs(vertex.z) > half_deck_px) continue;
                const double depth = (on_track(vertex).y - 20) * (flipped ? -1 : 1);
                ASSERT_GT(depth, -1e-3);
                furthest_below = std::max(furthest_below, depth);
            }
        }
        EXPECT_GT(furthest_below, 1);
    }
}

TEST(RiderWorld, ShowsAnEmptyTrackAtAnyTime) {
    const auto world = rider_world({.duration_frames = 1}, scene::Viewpoint::chase, {theme::named("night")});
    View view;
    for (const double seconds : {-1.0, 0.0, 1e9, std::nan("")}) {
        world->view_at(seconds, 1, {}, view);
        EXPECT_TRUE(in_picture(view.camera, 1, {5, 0, 0}, 0.7));
    }
    world->overview(1, {}, view);
    EXPECT_TRUE(in_picture(view.camera, 1, {5, 0, 0}));
}

}  // namespace
}  // namespace sledsong::coaster
