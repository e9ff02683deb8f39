#include <gtest/gtest.h>

#include "ride/script.hpp"

namespace sledsong::ride {
namespace {

/// Slopes of 45 degrees, each by so many pixels: upwards if negative.
Script slopes(std::initializer_list<int> drops_px) {
    Script script;
    for (const int drop_px : drops_px) script.slide(std::abs(drop_px), {1, drop_px < 0 ? -1.0 : 1.0});
    return script;
}

/// Each so many pixels to the right, or to the left if negative.
Script legs(std::initializer_list<int> lengths_px, double sink_px_per_frame = 0.1) {
    Script script;
    for (const int length_px : lengths_px)
        script.slide(std::abs(length_px), {length_px < 0 ? -1.0 : 1.0, sink_px_per_frame});
    return script;
}

Script run_up() { return Script().slide(20, {6, 1}); }

TEST(Contour, SpansSomeHeightAndGoesBothWays) {
    EXPECT_TRUE(slopes({20, -3}).is(CueKind::contour));
    EXPECT_TRUE(slopes({5, -20}).is(CueKind::contour));
    EXPECT_FALSE(slopes({19, -19, 19}).is(CueKind::contour));
    EXPECT_FALSE(slopes({60, -1, 60}).is(CueKind::contour));
}

TEST(Climb, RisesFromSomePointToALaterOne) {
    EXPECT_TRUE(slopes({100, -40, 10, -30, 100}).is(CueKind::climb));
    EXPECT_FALSE(slopes({100, -59, 30, -30}).is(CueKind::climb));
}

TEST(Plunge, IsDeepAndSteep) {
    EXPECT_TRUE(Script().slide(200).slide(120, {-1.4, 1}).slide(200).is(CueKind::plunge));
    EXPECT_TRUE(slopes({70}).slide(40).slide(50, {1, 1}).is(CueKind::plunge));
    EXPECT_FALSE(slopes({119}).is(CueKind::plunge));
    EXPECT_FALSE(Script().slide(400, {1.45, 1}).is(CueKind::plunge));
    EXPECT_FALSE(legs({200, -200}, 0.5).is(CueKind::plunge));
}

TEST(Swoops, AreTwoValleys) {
    EXPECT_TRUE(slopes({15, -15, 15, -15}).is(CueKind::swoops));
    EXPECT_FALSE(slopes({40, -14, 40, -40}).is(CueKind::swoops));
    EXPECT_FALSE(slopes({-40, 40, -40, 40}).is(CueKind::swoops));
}

TEST(Peaks, HaveASummitAboveBothSides) {
    EXPECT_TRUE(slopes({30, -40, 5, -25, 60}).is(CueKind::peaks));
    EXPECT_FALSE(slopes({-59, 200}).is(CueKind::peaks));
    EXPECT_FALSE(slopes({-200, 59}).is(CueKind::peaks));
    EXPECT_FALSE(slopes({200, -200}).is(CueKind::peaks));
}

TEST(LoopOfNotes, MayHaveLongFlights) {
    EXPECT_TRUE(run_up().circle(1, 6, 6).slide(20, {6, -1}).is(CueKind::loop));
    EXPECT_TRUE(run_up().circle(1, 6, 18).slide(20, {6, -1}).is(CueKind::loop));
}

TEST(LoopOfNotes, NeedsALineOverheadAndACrossing) {
    EXPECT_FALSE(run_up().circle(1, 6, 24).slide(20, {6, -1}).is(CueKind::loop));
    EXPECT_FALSE(run_up().circle(0.5, 6).is(CueKind::loop));
    EXPECT_FALSE(Script().circle(0.8, 6).is(CueKind::loop));
}

TEST(DoubleLoop, IsTwo) {
    EXPECT_TRUE(run_up().circle(1, 6).slide(30, {6, 1}).circle(1, 6).slide(9, {6, -1}).is(CueKind::double_loop));
    EXPECT_FALSE(run_up().circle(1.3, 6, 6, 1).is(CueKind::double_loop));
}

TEST(Coil, IsThreeLoopsOrMore) {
    EXPECT_TRUE(run_up().circle(2.8, 6, 6, 2).is(CueKind::coil));
    EXPECT_TRUE(run_up().circle(5, 6, 6, 2).is(CueKind::coil));
    EXPECT_FALSE(run_up().circle(2.3, 6, 6, 2).is(CueKind::coil));
}

TEST(Spiral, ShrinksOrGrowsOverThreeTurns) {
    EXPECT_TRUE(run_up().circle(1, 10).circle(1, 9).circle(1, 7.9).is(CueKind::spiral));
    EXPECT_TRUE(run_up().circle(1, 8).circle(1, 9).circle(1, 10.1).is(CueKind::spiral));
    EXPECT_FALSE(run_up().circle(1, 10).circle(1, 5).circle(1, 8.2).is(CueKind::spiral));
    EXPECT_FALSE(run_up().circle(1, 10).circle(1, 5).is(CueKind::spiral));
}

TEST(Pendulum, ReversesThreeTimesAndNeverGoesOverhead) {
    EXPECT_TRUE(legs({50, -50, 50, -10}).is(CueKind::pendulum));
    EXPECT_FALSE(legs({50, -50, 50, -2, 2, -2}).is(CueKind::pendulum));
    EXPECT_FALSE(run_up().circle(2, 6).is(CueKind::pendulum));
}

TEST(Switchback, ReversesTwiceFarApartAndEndsLower) {
    EXPECT_TRUE(legs({20, -100, 20}).is(CueKind::switchback));
    EXPECT_FALSE(legs({200, -99, 200}).is(CueKind::switchback));
    EXPECT_FALSE(legs({200, -200}).is(CueKind::switchback));
    EXPECT_FALSE(legs({20, -100, 20}, -0.1).is(CueKind::switchback));
}

TEST(Sprint, IsFastAndFasterThanBefore) {
    const auto speeding = [](double from, double to) {
        return Script().slide(5, {from, 0}).slide(5, {-to, 0}).is(CueKind::sprint, 1, 10);
    };
    EXPECT_TRUE(speeding(8, 10));
    EXPECT_FALSE(speeding(8, 9.9));
    EXPECT_FALSE(speeding(2, 6.9));
}

}  // namespace
}  // namespace sledsong::ride
