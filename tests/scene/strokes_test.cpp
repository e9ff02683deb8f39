#include "scene/strokes.hpp"

#include <gmock/gmock.h>

#include "math/random.hpp"
#include "math/trig.hpp"
#include "physics/surface.hpp"
#include "scene/easing.hpp"
#include "scene/pictures.hpp"

namespace sledsong::scene {
namespace {

using testing::Drawn;

const Palette& paper = testing::paper();

Track track_through(const std::vector<Vec2>& points) {
    Track track;
    for (std::size_t i = 1; i < points.size(); ++i)
        track.lines.push_back({.id = static_cast<std::int32_t>(i), .from = points[i - 1], .to = points[i]});
    return track;
}

/// It shows 200 px either way from the origin, at ten picture pixels to one.
DrawList drawing_of(const Track& track, const Palette& palette = paper) {
    DrawList list;
    Strokes(track).draw(list, {.window_px = {{-2000, -2000}, {2000, 2000}}, .scale = 10}, palette, {});
    return list;
}

/// Points all along a stroke's middle, in track pixels.
std::vector<Vec2> samples_of(const Drawn& stroke) {
    std::vector<Vec2> samples;
    const Vec2* at = stroke.points.data();
    for (const Verb verb : std::span(stroke.verbs).subspan(1)) {
        const int count = verb == Verb::cubic ? 3 : 1;
        for (int step = 0; step <= 8; ++step) {
            std::vector<Vec2> hull(at, at + count + 1);
            for (; hull.size() > 1; hull.pop_back()) {
                for (std::size_t i = 0; i + 1 < hull.size(); ++i) hull[i] = mix(hull[i], hull[i + 1], step / 8.0);
            }
            samples.push_back(hull.front() * 0.1);
        }
        at += count;
    }
    return samples;
}

std::vector<Vec2> bowl(double radius_px) {
    std::vector<Vec2> points;
    for (int degrees = 150; degrees >= 30; degrees -= 3)
        points.push_back(math::direction(math::radians(degrees)) * radius_px);
    return points;
}

TEST(Strokes, AnArcIsOneStrokeWhoseEdgeIsTheCircleToAHundredthOfAPixel) {
    for (const double radius_px : {30.0, 90.0, 190.0}) {
        const std::vector<Drawn> strokes = testing::shapes_of(drawing_of(track_through(bowl(radius_px))));
        ASSERT_EQ(strokes.size(), 1);
        const std::vector<Vec2> samples = samples_of(strokes[0]);
        // The first and last lines have no neighbour to say how they bend.
        for (const Vec2 sample : std::span(samples).subspan(9, samples.size() - 18))
            ASSERT_NEAR(length(sample) - strokes[0].shape.width_px / 20, radius_px, 0.01);
    }
}

TEST(Strokes, AStraightStaysStraightWhereACurveLeavesIt) {
    std::vector<Vec2> points{{-40, 0}, {0, 0}};
    for (int i = 0; i < 10; ++i) points.push_back(points.back() + math::direction(math::radians(1.5 + 3 * i)) * 2.5);
    const std::vector<Vec2> samples = samples_of(testing::shapes_of(drawing_of(track_through(points))).at(0));
    for (const Vec2 sample : std::span(samples).first(9)) EXPECT_NEAR(sample.y, stroke_width_px / 2, 0.01);
}

TEST(Strokes, CornersAreKept) {
    for (const Vec2 end : {Vec2{3, 3}, Vec2{100, 8}}) {
        const std::vector<Drawn> strokes = testing::shapes_of(drawing_of(track_through({{-100, 0}, {0, 0}, end})));
        ASSERT_EQ(strokes.size(), 1);
        EXPECT_THAT(strokes[0].verbs, ::testing::ElementsAre(Verb::move, Verb::line, Verb::line));
        EXPECT_NEAR(strokes[0].points[1].y / 10, stroke_width_px / 2, 1e-4);
    }
}

TEST(Strokes, AChainIsTheSameInAnyOrderAndDrawnFromEitherEnd) {
    const Track track = track_through(bowl(90));
    Track jumbled = track;
    std::ranges::reverse(jumbled.lines);
    std::swap(jumbled.lines[7].from, jumbled.lines[7].to);
    jumbled.lines[7].flipped = true;
    EXPECT_EQ(drawing_of(jumbled).coordinates, drawing_of(track).coordinates);
}

TEST(Strokes, ARingIsDrawnWhole) {
    const Track ring = track_through({{0, 0}, {50, 0}, {50, 50}, {0, 50}, {0, 0}});
    EXPECT_EQ(testing::shapes_of(drawing_of(ring)).at(0).points.size(), 5);
}

TEST(Strokes, ArrowsPointTheWayThatARedLinePushes) {
    for (const bool flipped : {false, true}) {
        const Line line{.type = LineType::red, .from = {0, 0}, .to = {10, 0}, .flipped = flipped};
        const physics::Surface surface = physics::surface_of(line);
        const std::vector<Drawn> reds = testing::shapes_in(drawing_of({.lines = {line}}), paper.red_line);
        ASSERT_EQ(reds.size(), 2);
        const std::vector<Vec2>& arrow = reds[1].points;
        // The push is added to where a point was, so it speeds him the other way.
        EXPECT_LT((arrow[0].x - arrow[1].x) * surface.push_x, 0);
        EXPECT_GT(arrow[0].y * surface.normal_y, 0);
    }
}

TEST(Strokes, LayersGiveColourOrHideAndSceneryHasItsWidth) {
    const Track track{.layers = {{0, "#000000Base"}, {1, "#20a040Trees"}, {2, "Sketch", false}},
                      .lines = {{.from = {0, 0}, .to = {9, 0}},
                                {.type = LineType::scenery, .from = {0, 5}, .to = {9, 5}, .layer = 1, .width = 3},
                                {.from = {0, 9}, .to = {9, 9}, .layer = 2}}};
    const std::vector<Drawn> strokes = testing::shapes_of(drawing_of(track, testing::night()));
    ASSERT_EQ(strokes.size(), 2);
    EXPECT_EQ(strokes[0].shape.colour, rgb(0x20a040));
    EXPECT_EQ(strokes[0].shape.width_px, 60);
    EXPECT_EQ(strokes[0].points[0], (Vec2{0, 50}));
    EXPECT_EQ(strokes[1].shape.colour, testing::night().ink);
}

TEST(Strokes, OnlyWhatIsInViewIsDrawn) {
    std::vector<Vec2> points;
    for (int i = -10'000; i <= 10'000; ++i) points.push_back({i * 5.0, 0});
    Track track = track_through(points);
    track.lines.push_back({.type = LineType::red, .from = {-1e7, 50}, .to = {1e7, 50}});
    const DrawList list = drawing_of(track);
    EXPECT_LT(list.verbs.size(), 300);
    for (const Drawn& drawn : testing::shapes_of(list)) {
        EXPECT_THAT(drawn.box().low.x, ::testing::AllOf(::testing::Gt(-2200), ::testing::Lt(-1900)));
        EXPECT_THAT(drawn.box().high.x, ::testing::AllOf(::testing::Gt(1900), ::testing::Lt(2200)));
    }
}

TEST(Strokes, PushHisHeadOutOnlyFromTheSideThatHeIsOn) {
    const Strokes floor(track_through({{-50, 0}, {50, 0}}));
    EXPECT_EQ(floor.pushed_clear({0, 1}, 3, {3, 0}), (Vec2{0, -3}));
    EXPECT_EQ(floor.pushed_clear({0, 1}, 3, {0, 4}), (Vec2{0, 1}));
}

TEST(BoxTree, FindsWhatASearchOfEveryBoxFinds) {
    math::Random random(1);
    const auto any_box = [&] {
        const Vec2 corner{random.between(0, 1000), random.between(0, 1000)};
        return Box{corner, corner + Vec2{random.between(0, 150), random.between(0, 150)}};
    };
    std::vector<Box> boxes(500);
    std::ranges::generate(boxes, any_box);
    const BoxTree tree(boxes);
    for (int trial = 0; trial < 50; ++trial) {
        const Box box = any_box();
        std::vector<std::uint32_t> expected;
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].overlaps(box)) expected.push_back(i);
        }
        EXPECT_EQ(tree.overlapping(box), expected);
    }
}

}  // namespace
}  // namespace sledsong::scene
