#include <gtest/gtest.h>

#include <set>

#include "coaster/meshes.hpp"
#include "coaster/worlds.hpp"
#include "scene/world.hpp"
#include "sledsong/plan.hpp"
#include "support/files.hpp"
#include "support/set_pieces.hpp"

namespace sledsong::coaster {
namespace {

using scene::Viewpoint;

constexpr std::array deep_views{Viewpoint::first_person, Viewpoint::chase, Viewpoint::trackside};

Track track_with(CueKind kind) {
    Song song = testing::song_inviting(kind);
    const double seconds = kind == CueKind::turnaround ? 70 : 26;
    std::erase_if(song.notes, [&](const Note& note) { return note.onset_seconds > seconds; });
    return plan_track(song, testing::settings_inviting(kind))->track;
}

double time_of(double frame) { return frame / frames_per_second; }

/// The middle of the first rider's sled.
Vec3 sled_in(const View& view) {
    Vec3 sum;
    int count = 0;
    for (const Vertex& vertex : std::span(view.solid.vertices).first(250)) {
        sum += view.solid.place_of(vertex);
        ++count;
    }
    return sum * (1.0 / count);
}

/// Each pad is seen on its note's frame, and so is his sled but for a passing post, from every camera.
void expect_hits_in_sight(const Track& track, int first_frame, int last_frame) {
    for (const Viewpoint viewpoint : deep_views) {
        SCOPED_TRACE(static_cast<int>(viewpoint));
        const auto world = rider_world(track, viewpoint, {});
        Onlooker onlooker(*world);
        for (const Cue& cue : track.choreography->cues) {
            const bool is_his = cue.rider == 0 || viewpoint != Viewpoint::first_person;
            if (!is_hit(cue.kind) || !is_his || cue.frame < first_frame || cue.frame > last_frame) continue;
            const View view = view_of(*world, time_of(cue.frame), {1});
            EXPECT_TRUE(onlooker.sees_any(
                view, onlooker.lit_between(view, Material::chime, view.seconds - 0.01, view.seconds + 0.01)))
                << "the pad of frame " << cue.frame << " rider " << cue.rider;
            int hidden = 0;
            for (int part = 0; part < 10; ++part) {
                const Vertex* hider = onlooker.before(view, view.solid.place_of(view.solid.vertices[25 * part]), 0.5);
                hidden += hider != nullptr && hider->material != Material::timber ? 1 : 0;
            }
            EXPECT_LE(hidden, 6) << "frame " << cue.frame;
        }
    }
}

struct Steadiness {
    double most_degrees_per_frame = 0;
    double least_up = 1;
};

Steadiness steadiness_of(const World& world, int first_frame, int last_frame) {
    Steadiness steadiness;
    Camera from = view_of(world, time_of(first_frame)).camera;
    for (int frame = first_frame + 1; frame <= last_frame; ++frame) {
        const Camera to = view_of(world, time_of(frame)).camera;
        steadiness.most_degrees_per_frame =
            std::max({steadiness.most_degrees_per_frame, degrees_between(from.forward, to.forward),
                      degrees_between(from.up, to.up)});
        steadiness.least_up = std::min(steadiness.least_up, to.up.y);
        from = to;
    }
    return steadiness;
}

class Filming : public ::testing::TestWithParam<CueKind> {};

TEST_P(Filming, ShowsEveryHitAndTurnsOverOnlyFromHisSeat) {
    const CueKind kind = GetParam();
    const Track track = track_with(kind);
    const Cue piece = *std::ranges::find(track.choreography->cues, kind, &Cue::kind);
    expect_hits_in_sight(track, piece.frame - 40, piece.end_frame + 40);

    const Steadiness chase =
        steadiness_of(*rider_world(track, Viewpoint::chase, {}), piece.frame - 40, piece.end_frame + 40);
    EXPECT_LT(chase.most_degrees_per_frame, 3);
    EXPECT_GT(chase.least_up, 0.6);
    const Steadiness seat =
        steadiness_of(*rider_world(track, Viewpoint::first_person, {}), piece.frame - 40, piece.end_frame + 40);
    EXPECT_LT(seat.most_degrees_per_frame, kind == CueKind::tube ? 3 : 22);
    EXPECT_EQ(seat.least_up < -0.7, kind == CueKind::loop || kind == CueKind::flip || kind == CueKind::ceiling);
}

INSTANTIATE_TEST_SUITE_P(Kind, Filming,
                         ::testing::Values(CueKind::loop, CueKind::flip, CueKind::ceiling, CueKind::tube,
                                           CueKind::turnaround),
                         testing::kind_name);

class BenchSongsInDepth : public ::testing::TestWithParam<std::tuple<const char*, Settings>> {};

TEST_P(BenchSongsInDepth, ShowEveryPadOnItsNoteFromEveryCamera) {
    SKIP_WITHOUT_TEST_DATA();
    const auto& [name, settings] = GetParam();
    const Song song = *read_midi(testing::contents_of(testing::test_data() / "songs" / "bench" / name));
    expect_hits_in_sight(plan_track(song, settings)->track, 0, 1 << 30);
}

INSTANTIATE_TEST_SUITE_P(Ride, BenchSongsInDepth,
                         ::testing::Values(std::tuple("toccata.mid", Settings{.to_seconds = 70}),
                                           std::tuple("elise.mid", Settings{.to_seconds = 25, .layout = Layout::tall}),
                                           std::tuple("rondo.mid", Settings{.riders = 3, .to_seconds = 15})),
                         [](const auto& test) { return std::to_string(test.index); });

TEST(RiderWorld, FollowsHimThroughACrashAndDownRedLines) {
    for (const std::string name : {"crash", "red"}) {
        const Track track =
            *read_track(testing::contents_of(testing::project_file("tests/ride/tracks/" + name + ".track.json")));
        const auto world = rider_world(track, Viewpoint::chase, {theme::named("paper")});
        for (int step = 0; step <= 8; ++step) {
            const View view = view_of(*world, world->duration_seconds() * step / 8);
            const auto is_jacket = [](const Vertex& vertex) { return vertex.colour == theme::Palette{}.jacket; };
            const auto jacket = std::ranges::find_if(view.solid.vertices, is_jacket);
            EXPECT_TRUE(in_picture(view.camera, 1, view.solid.place_of(*jacket), 0.8)) << name << step;
        }
    }
}

TEST(RiderWorld, LaysPlanksOnTheSolidSideOfALine) {
    for (const bool flipped : {false, true}) {
        const Track track{.duration_frames = 10,
                          .lines = {{.id = 1, .from = {0, 20}, .to = {6, 20}, .flipped = flipped}}};
        double furthest_below_m = 0;
        for (const Vec3 vertex : vertices_of(rider_world(track, Viewpoint::chase, {})->chunks().front().mesh())) {
            const double depth_m = (-2 - vertex.y) * (flipped ? -1 : 1);
            ASSERT_GT(depth_m, -1e-3);
            furthest_below_m = std::max(furthest_below_m, depth_m);
        }
        EXPECT_GT(furthest_below_m, 0.1);
    }
}

TEST(RiderWorld, ShowsAnEmptyTrackAtAnyTime) {
    const auto world = rider_world({.duration_frames = 1}, Viewpoint::director, {theme::named("night")});
    for (const double seconds : {-1.0, 0.0, 1e9, std::nan("")}) {
        const View view = view_of(*world, seconds);
        EXPECT_TRUE(in_picture(view.camera, 1, sled_in(view), 0.7));
    }
    View view;
    world->overview({1}, view);
    EXPECT_TRUE(in_picture(view.camera, 1, sled_in(view)));
}

TEST(RiderWorld, HasLandRoundARideThatFallsOrFliesAway) {
    for (const Vec2 velocity : {Vec2{0, 0}, Vec2{1e7, -1e6}}) {
        const auto world =
            rider_world({.duration_frames = 400, .riders = {{.velocity = velocity}}}, Viewpoint::trackside, {});
        EXPECT_LT(world->chunks().size(), 2000U);
        EXPECT_TRUE(std::isfinite(length(view_of(*world, 9).camera.position)));
    }
}

TEST(BenchSongsCountry, WindsAndChangesWithTheMusic) {
    const Track track =
        plan_track(*read_midi(testing::contents_of(testing::project_file("songs/can-can.mid"))), {.beam = 2})->track;
    const auto world = rider_world(track, Viewpoint::chase, {});
    Box headings;
    std::set<int> skies;
    for (int second = 2; second < 55; second += 2) {
        const View view = view_of(*world, second);
        headings.include(Vec2{math::angle_of(from_above(sled_in(view_of(*world, second + 1)) - sled_in(view))), 0});
        skies.insert(view.light.horizon.red / 32 * 8 + view.light.horizon.blue / 32);
    }
    EXPECT_GT(headings.size().x, math::radians(70));
    EXPECT_GE(skies.size(), 4U);
    std::map<Material, int> counts = materials_in(*world);
    for (const Material material :
         {Material::land, Material::tree, Material::rock, Material::timber, Material::crystal})
        EXPECT_GT(counts[material], 1000) << static_cast<int>(material);
}

TEST(BenchSongsDirector, CutsOnNotesBetweenAllFourViewsAndGivesWayToADirection) {
    Track track =
        plan_track(*read_midi(testing::contents_of(testing::project_file("songs/can-can.mid"))), {.beam = 2})->track;
    const auto world = rider_world(track, Viewpoint::director, {});
    std::set<Viewpoint> seen;
    int last_cut = 0;
    for (int frame = 1; frame < track.duration_frames; ++frame) {
        const Viewpoint now = world->viewpoint_at(time_of(frame));
        if (now == world->viewpoint_at(time_of(frame - 1))) continue;
        seen.insert(now);
        EXPECT_GE(frame - std::exchange(last_cut, frame), 2 * frames_per_second);
        const auto is_there = [&](const Cue& cue) { return cue.frame == frame || cue.end_frame == frame; };
        EXPECT_TRUE(std::ranges::any_of(track.choreography->cues, is_there) ||
                    std::ranges::count(track.choreography->sections, frame, &Section::frame) > 0)
            << frame;
    }
    EXPECT_EQ(seen.size(), 4U);

    track.choreography->directions = {{10, 40, "view", "trackside"}};
    const auto directed = rider_world(track, Viewpoint::director, {});
    for (int second = 14; second < 40; ++second) EXPECT_EQ(directed->viewpoint_at(second), Viewpoint::trackside);
    EXPECT_EQ(directed->viewpoint_at(50), world->viewpoint_at(50));
}

}  // namespace
}  // namespace sledsong::coaster
