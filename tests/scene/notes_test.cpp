// How a planned track's strokes, boost and guide are shown.
#include <gmock/gmock.h>

#include "scene/boost.hpp"
#include "scene/pictures.hpp"
#include "scene/scene.hpp"
#include "scene/world.hpp"
#include "support/strokes.hpp"

namespace sledsong::scene {
namespace {

using testing::held_note_track;

DrawList whole_of(const Track& track, const Look& look = {}) {
    DrawList list;
    Scene(track, {640, 360}, testing::on_paper(look)).draw_whole(list);
    return list;
}

bool shows_red(const DrawList& list) { return !testing::shapes_in(list, testing::paper().red_line).empty(); }

TEST(Boost, IsShownOnlyWhenAskedForOrMadeByHand) {
    Track track = held_note_track(3);
    EXPECT_EQ(lines_to_show(track, false).size(), 5);
    EXPECT_FALSE(shows_red(whole_of(track)));
    EXPECT_TRUE(shows_red(whole_of(track, {.show_boost = true})));
    track.choreography.reset();
    EXPECT_TRUE(shows_red(whole_of(track)));
}

TEST(Boost, WhenShownPointsTheWayThatItPushes) {
    const Track track = held_note_track(-1);
    const Line shown = lines_to_show(track, true).front();
    EXPECT_EQ(shown.type, LineType::red);
    EXPECT_TRUE(shown.flipped);
    EXPECT_EQ(shown.to, track.lines.front().from);
}

TEST(Pad, OfAHeldNoteLightsJustAheadOfHimWhicheverWayHeGoes) {
    for (const double way : {1, -1}) {
        const World world(held_note_track(0, way));
        const Hit& hit = world.hits.between(0, 90).front();
        ASSERT_EQ(hit.pad.length_px(), 300);
        for (const int age : {0, 15, 30}) {
            const double gone_px = way * world.rides[0].frames[hit.frame + age].centre.x;
            EXPECT_NEAR(hit.pad.lit_px(age), gone_px + 14, 1) << way;
        }
        const std::vector<Curve> first = hit.pad.between(0, 10);
        EXPECT_DOUBLE_EQ(first.front().from.at.x + first.back().to.at.x, 10 * way);
        EXPECT_EQ(hit.pad.lit_px(-0.1), 0);
        EXPECT_EQ(hit.pad.lit_px(80), 300);
    }
}

TEST(Pad, OfADashLightsAtOnce) {
    Track track = held_note_track(0);
    track.lines = {{.id = 1, .from = {25, 12}, .to = {60, 12}}};
    const World world(track);
    ASSERT_EQ(world.hits.between(0, 90).size(), 1);
    EXPECT_EQ(world.hits.between(0, 90).front().pad.lit_px(0), 35);
}

TEST(Guide, LiesUnderEverythingForTheSpanShown) {
    GuidePath guide;
    for (int frame = 0; frame <= 60; ++frame) guide.push_back({5.0 * frame, 0});
    DrawList list;
    const Scene scene(held_note_track(0), {640, 360}, testing::on_paper({.guides = {guide}}));
    scene.draw_stretch(0.5, 1, list);
    EXPECT_EQ(testing::shapes_of(list).front().points.size(), 21);
    scene.draw_stretch(1.25, 2, list);
    EXPECT_EQ(testing::shapes_of(list).front().points.size(), 11);
}

}  // namespace
}  // namespace sledsong::scene
