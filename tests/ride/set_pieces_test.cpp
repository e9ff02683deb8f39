#include <gtest/gtest.h>

#include "ride/script.hpp"

namespace sledsong::ride {
namespace {

Script jump(int rise_px, int drop_px) { return Script().fly(rise_px, {1, -1}).fly(drop_px, {1, 1}).slide(1); }

TEST(Arc, RisesHisLengthAboveBothEnds) {
    EXPECT_TRUE(jump(17, 17).is(CueKind::arc));
    EXPECT_FALSE(jump(16, 40).is(CueKind::arc));
    EXPECT_FALSE(jump(40, 16).is(CueKind::arc));
    EXPECT_FALSE(Script().slide(20, {1, -1}).slide(20, {1, 1}).is(CueKind::arc));
}

TEST(SetPiece, MustLieWithinItsFrames) {
    const Script arc = jump(20, 20);
    EXPECT_FALSE(arc.is(CueKind::arc, 1, arc.last_frame()));
    EXPECT_FALSE(arc.is(CueKind::arc, 0, arc.last_frame() - 1));
    const Script ceiling = Script().land(180).fly(5);
    EXPECT_TRUE(ceiling.is(CueKind::ceiling, 4, 4));
    EXPECT_FALSE(ceiling.is(CueKind::ceiling, 0, 3));
    EXPECT_FALSE(ceiling.is(CueKind::ceiling, 5, 9));
}

TEST(SetPiece, IsNeverMetBackwardsOrAfterTheRide) {
    const Script busy = jump(20, 90).land(180).land(0).land(180).land(90, {-5, 0});
    for (const CueKind kind : set_piece_kinds) {
        EXPECT_FALSE(busy.is(kind, busy.last_frame(), 0)) << name_of(kind);
        EXPECT_FALSE(busy.is(kind, 5000, 6000)) << name_of(kind);
    }
}

TEST(Flip, TurnsEitherWayInOneFlight) {
    EXPECT_TRUE(Script().fly(30, {}, 0.81).slide(1).is(CueKind::flip));
    EXPECT_TRUE(Script().fly(30, {}, -0.81).slide(1).is(CueKind::flip));
    EXPECT_FALSE(Script().fly(30, {}, 0.79).go(1, {}, true, 0.1).is(CueKind::flip));
    EXPECT_FALSE(Script().fly(15, {}, 0.5).slide(1).fly(15, {}, 0.5).slide(1).is(CueKind::flip));
}

TEST(Fall, IsMeasuredFromTheTopOfTheFlight) {
    EXPECT_TRUE(jump(30, 80).is(CueKind::fall));
    EXPECT_FALSE(jump(0, 79).is(CueKind::fall));
}

TEST(Ceiling, FacesDown) {
    EXPECT_TRUE(Script().land(125).is(CueKind::ceiling));
    EXPECT_FALSE(Script().land(115).is(CueKind::ceiling));
    EXPECT_FALSE(Script().land(0).is(CueKind::ceiling));
}

TEST(Zigzag, HasAFloorBetweenTwoCeilings) {
    EXPECT_TRUE(Script().land(0).land(180).land(0).land(180).is(CueKind::zigzag));
    EXPECT_FALSE(Script().land(0).land(180).land(180).land(0).is(CueKind::zigzag));
}

TEST(Turnaround, SendsHimBack) {
    EXPECT_TRUE(Script().slide(5, {-1, 0}).is(CueKind::turnaround));
    EXPECT_FALSE(Script().slide(5, {-1, 0}).slide(1).is(CueKind::turnaround));
}

TEST(Wall, IsSteepAndSendsHimBack) {
    EXPECT_TRUE(Script().land(-71, {-1, 0}).is(CueKind::wall));
    EXPECT_FALSE(Script().land(-69, {-1, 0}).is(CueKind::wall));
    EXPECT_FALSE(Script().land(-90).is(CueKind::wall));
}

TEST(Stairs, AreFourShortLinesThatStandAlone) {
    const auto three = [] { return Script().land(0).land(0).land(0); };
    EXPECT_TRUE(three().land(0, {1, 0}, 45).is(CueKind::stairs));
    EXPECT_TRUE(three().land(0).brake_under_last_line().is(CueKind::stairs));
    EXPECT_FALSE(three().is(CueKind::stairs));
    EXPECT_FALSE(three().land(0, {1, 0}, 46).is(CueKind::stairs));
    EXPECT_FALSE(three().land(0).prolong_last_line().is(CueKind::stairs));
}

TEST(Slam, IsAJoltThatGravityDoesNotExplain) {
    const auto jolt = [](double change) { return Script().land(0).slide(2, {1, 3 * 0.175 - change}); };
    EXPECT_TRUE(jolt(3.6).is(CueKind::slam));
    EXPECT_FALSE(jolt(3.4).is(CueKind::slam));
}

TEST(Tube, IsALowRoofThatFacesHim) {
    const auto under = [](Vec2 from, Vec2 to) { return Script().slide(60).line(from, to).is(CueKind::tube); };
    EXPECT_TRUE(under({30.5, -35}, {10.5, -35}));
    EXPECT_FALSE(under({29.5, -35}, {10.5, -35}));
    EXPECT_FALSE(under({50, -43}, {0, -43}));
    EXPECT_FALSE(under({0, -20}, {50, -20}));
    EXPECT_FALSE(under({50, 10}, {0, 10}));
}

TEST(Hills, RiseAndFallInOneLongStayOnTheGround) {
    const auto hill = [](int frames, double slope, int bounce_frames) {
        return Script().slide(frames, {1, -slope}).fly(bounce_frames).slide(frames, {1, slope}).is(CueKind::hills);
    };
    EXPECT_TRUE(hill(30, 0.3, 3));
    EXPECT_TRUE(hill(30, -0.3, 0));
    EXPECT_FALSE(hill(30, 0.3, 4));
    EXPECT_FALSE(hill(30, 0.25, 0));
    EXPECT_FALSE(hill(25, 1, 0));
    EXPECT_FALSE(Script().slide(90, {1, 1}).is(CueKind::hills));
}

}  // namespace
}  // namespace sledsong::ride
