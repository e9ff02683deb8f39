#include "scene/scene.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "scene/pictures.hpp"
#include "scene/world.hpp"
#include "support/hop.hpp"

namespace sledsong::scene {
namespace {

constexpr Size wide{1280, 720};
const Look bare = testing::on_paper({.trail = false, .title = false, .fade = false});
using testing::texts_of;

Track scored_hop(Cue landing = testing::hop_landing) {
    Track track = testing::hop_track();
    track.label = "Hop";
    track.creator.clear();
    track.duration_frames = 240;
    track.choreography = Choreography{.cues = {testing::hop_takeoff, std::move(landing)}};
    return track;
}

DrawList moment_of(const Scene& scene, double frame) {
    DrawList list;
    scene.draw_moment(frame / frames_per_second, list);
    return list;
}

/// The widths of the pad and of what is drawn within it, which share one path.
std::vector<float> pad_widths(const DrawList& list) {
    const Colour colour = testing::paper().of_pitch(testing::hop_landing.pitch);
    const std::vector<testing::Drawn> coloured = testing::shapes_in(list, colour);
    std::vector<float> widths;
    for (const testing::Drawn& drawn : testing::shapes_of(list)) {
        if (!coloured.empty() && drawn.points == coloured.front().points) widths.push_back(drawn.shape.width_px);
    }
    return widths;
}

TEST(Scene, ADashIsHollowThenSwellsOnItsFrameAndSettlesFull) {
    Look look = bare;
    look.auto_zoom = false;
    const int frame = testing::hop_landing.frame;
    Track track = scored_hop();
    // The pad is cut down to a dash round the place where he lands.
    const Vec2 at = World(track).hits.between(frame, frame).front().at;
    Line& pad = track.lines.at(1);
    const Vec2 half = (pad.to - pad.from) * (20 / length(pad.to - pad.from));
    pad.from = at - half;
    pad.to = at + half;
    const Scene scene(track, wide, look);
    const std::vector<float> waiting = pad_widths(moment_of(scene, frame - 0.01));
    ASSERT_EQ(waiting.size(), 2);
    EXPECT_GT(pad_widths(moment_of(scene, frame)).at(0), 1.2 * waiting[0]);
    EXPECT_THAT(pad_widths(moment_of(scene, frame + 12)), ::testing::ElementsAre(waiting[0]));
}

TEST(Scene, ALandingThatTheRideDoesNotMakeIsNotShown) {
    Cue early = testing::hop_landing;
    early.frame -= 3;
    EXPECT_THAT(pad_widths(moment_of(Scene(scored_hop(early), wide, bare), early.frame)), ::testing::IsEmpty());
}

TEST(Scene, ALongerDropIsAHarderLanding) {
    const auto strength_after = [](double drop_px) {
        Track track{.duration_frames = 60, .lines = {{.id = 1, .from = {-50, 5 + drop_px}, .to = {90, 5 + drop_px}}}};
        const int frame = World(track).rides[0].first_touch_of(1)->frame;
        track.choreography = Choreography{.cues = {{.frame = frame, .line = 1}}};
        const World world(track);
        const Hit* landing = world.hits.last_hit(0, frame, 0);
        return landing == nullptr ? -1 : landing->strength;
    };
    EXPECT_THAT(strength_after(4), ::testing::DoubleNear(0.2, 0.15));
    EXPECT_THAT(strength_after(28), ::testing::DoubleNear(0.85, 0.15));
}

TEST(Scene, AMomentIsTheSameWhateverWasDrawnBefore) {
    const Scene scene(scored_hop(), wide, {});
    DrawList used;
    scene.draw_contact_sheet(0, 6, 1, used);
    scene.draw_moment(2, used);
    scene.draw_moment(1.75, used);
    const DrawList fresh = moment_of(scene, 70);
    EXPECT_EQ(used.coordinates, fresh.coordinates);
    EXPECT_EQ(used.verbs, fresh.verbs);
    EXPECT_EQ(texts_of(used), texts_of(fresh));
}

TEST(Scene, BetweenFramesHeIsBetweenHisPoses) {
    const World world(scored_hop());
    const auto nose_at = [&](double frame) { return world.figure_at(0, frame).posture.points[physics::nose]; };
    EXPECT_GT(length(nose_at(61) - nose_at(60)), 1);
    EXPECT_NEAR(length(nose_at(60.25) - (nose_at(60) * 0.75 + nose_at(61) * 0.25)), 0, 1e-9);
}

TEST(Scene, TheTitleAndTheFadeFallAtAnExcerptsEnds) {
    const Scene scene(scored_hop(), wide, {.excerpt = Span{4, 5.5}});
    EXPECT_THAT(texts_of(moment_of(scene, 160)), ::testing::ElementsAre("Hop"));
    EXPECT_THAT(texts_of(moment_of(scene, 100)), ::testing::IsEmpty());
    const DrawList last = moment_of(scene, 220);
    EXPECT_EQ(last.shapes.back().colour, last.background);
    EXPECT_EQ(testing::shapes_of(last).back().box().size(), box_of(wide).size());
}

TEST(Scene, EachExtraCanBeTurnedOff) {
    Scene scene(scored_hop(), wide, bare);
    for (const auto& [extra, frame] : {std::pair(&Look::trail, 120), std::pair(&Look::title, 0),
                                       std::pair(&Look::strip, 60), std::pair(&Look::fade, 235)}) {
        Look look = bare;
        scene.restyle(wide, look);
        const DrawList without = moment_of(scene, frame);
        look.*extra = true;
        scene.restyle(wide, look);
        const DrawList with = moment_of(scene, frame);
        EXPECT_TRUE(with.labels.size() > without.labels.size() || with.shapes.size() > without.shapes.size()) << frame;
    }
}

TEST(Scene, EachRiderHasHisOwnWoolAndADragMovesHim) {
    Track track = scored_hop();
    track.riders.push_back({.position = {0, -40}});
    const Scene scene(track, wide, bare);
    DrawList dragged;
    scene.draw_moment(0, dragged, {30, -20});
    for (const int rider : {0, 1}) {
        const Vec2 moved = testing::shapes_in(dragged, testing::paper().of_rider(rider)).at(0).points[0] -
                           testing::shapes_in(moment_of(scene, 0), testing::paper().of_rider(rider)).at(0).points[0];
        EXPECT_NEAR(length(moved - Vec2{30, -20}), 0, 1e-3);
    }
}

TEST(Scene, TheWholeTrackFitsThePicture) {
    DrawList list;
    Scene(scored_hop(), wide, bare).draw_whole(list);
    ASSERT_FALSE(pad_widths(list).empty());
    for (const testing::Drawn& drawn : testing::shapes_of(list)) {
        for (const Vec2 point : drawn.points) ASSERT_TRUE(box_of(wide).overlaps({point, point}));
    }
}

TEST(Scene, AContactSheetLabelsItsPanels) {
    DrawList list;
    Scene(scored_hop(), wide, {}).draw_contact_sheet(0, 100, 2.5, list);
    EXPECT_THAT(texts_of(list), ::testing::ElementsAre("0:00 – 0:02.5", "0:02.5 – 0:05", "0:05 – 0:06"));
}

TEST(Scene, AnEmptyTrackAndWildTimesStillGiveAPicture) {
    const Scene scene(Track{}, {16, 16}, {});
    DrawList list;
    const auto expect_sound = [&] {
        EXPECT_FALSE(testing::shapes_in(list, testing::paper().of_rider(0)).empty());
        EXPECT_TRUE(std::ranges::all_of(list.coordinates, [](float value) { return std::isfinite(value); }));
    };
    for (const double seconds : {-1.0, 0.0, 1e30, std::numeric_limits<double>::quiet_NaN()}) {
        scene.draw_moment(seconds, list);
        expect_sound();
    }
    Scene(Track{}, wide, {}).draw_contact_sheet(5, -5, 0, list);
    expect_sound();
}

}  // namespace
}  // namespace sledsong::scene
