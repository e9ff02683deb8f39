#include "scenery/ground.hpp"

#include <gtest/gtest.h>

#include "scenery/obstacles.hpp"
#include "support/strokes.hpp"

namespace sledsong::scenery {
namespace {

void go(ride::Ride& ride, int frames, Vec2 velocity) {
    for (int i = 0; i < frames; ++i) ride.frames.push_back({.centre = ride.frames.back().centre + velocity});
}

TEST(Obstacles, BarWhatCrossesOrGrazesALineOrHisPath) {
    std::array rides{ride::Ride{.frames = {{}}}};
    go(rides[0], 10, {15, 0});
    const Obstacles obstacles(std::array{Line{.from = {0, 50}, .to = {100, 50}}}, rides);
    EXPECT_TRUE(obstacles.allow({52, 8}, {52, 46}));
    EXPECT_FALSE(obstacles.allow({52, -20}, {52, 20}));
    EXPECT_FALSE(obstacles.allow({52, 20}, {52, 200}));
    EXPECT_FALSE(obstacles.allow({101, 20}, {101, 200}));
}

TEST(Supports, AreTheSameWithBoostAsWithout) {
    const auto posts_with = [](int boost) {
        Track track = testing::held_note_track(boost);
        track.duration_frames = 30;
        const Scenery scenery = draw_scenery(track, {});
        const auto layer =
            std::ranges::find_if(scenery.layers, [](const Layer& each) { return each.name.ends_with("Supports"); });
        std::vector<Vec2> tops;
        for (const Line& line : scenery.lines) {
            const bool is_post = layer != scenery.layers.end() && line.layer == layer->id && line.from.x == line.to.x;
            if (is_post && line.from.x < 200) tops.push_back(line.from);
        }
        return tops;
    };
    EXPECT_GT(posts_with(0).size(), 4);
    EXPECT_EQ(posts_with(2), posts_with(0));
}

}  // namespace
}  // namespace sledsong::scenery
