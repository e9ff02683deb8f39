#include <gtest/gtest.h>

#include "math/trig.hpp"
#include "math/vec2.hpp"
#include "ride/cue_checks.hpp"

namespace sledsong::ride {
namespace {

/// A ride that is written down and not ridden, so that each figure can be put either side of its bound.
class Script {
public:
    /// He moves at `velocity`, on the ground or in the air, and turns through `turns` in all.
    Script& go(int frames, Vec2 velocity, bool touching, double turns = 0) {
        for (int i = 0; i < frames; ++i) {
            const Frame& last = ride_.frames.back();
            ride_.frames.push_back({.centre = last.centre + velocity,
                                    .velocity = velocity,
                                    .sled_angle = math::wrapped(last.sled_angle + turns * math::full_turn / frames),
                                    .touching = touching});
        }
        return *this;
    }

    Script& fly(int frames, Vec2 velocity = {1, 0}, double turns = 0) { return go(frames, velocity, false, turns); }
    Script& slide(int frames, Vec2 velocity = {1, 0}) { return go(frames, velocity, true); }

    Script& line(Vec2 from, Vec2 to) {
        lines_.push_back({.id = static_cast<int>(lines_.size()) + 1, .from = from, .to = to});
        return *this;
    }

    /// A flight onto a line of his own, far from the others. At 0 degrees it is a floor, and at 180 a ceiling.
    Script& land(double degrees, Vec2 velocity = {1, 0}, double length_px = 20) {
        fly(3).slide(1, velocity);
        ride_.touchdowns.push_back({last_frame(), {static_cast<std::uint32_t>(lines_.size())}});
        const Vec2 from{100.0 * last_frame(), 1000};
        return line(from, from + math::direction(math::radians(degrees)) * length_px);
    }

    Script& prolong_last_line() { return line(lines_.back().to, lines_.back().to + Vec2{5, 0}); }

    int last_frame() const { return static_cast<int>(ride_.frames.size()) - 1; }

    bool is(CueKind kind, int frame, int end_frame) const {
        return meets(ride_, physics::Grid(lines_), {.kind = kind, .frame = frame, .end_frame = end_frame});
    }

    bool is(CueKind kind) const { return is(kind, 0, last_frame()); }

private:
    Ride ride_{.frames = {{.velocity = {1, 0}, .touching = true}}};
    std::vector<Line> lines_;
};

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
    for (auto kind = static_cast<int>(CueKind::loop); kind <= static_cast<int>(CueKind::hills); ++kind) {
        EXPECT_FALSE(busy.is(static_cast<CueKind>(kind), busy.last_frame(), 0)) << kind;
        EXPECT_FALSE(busy.is(static_cast<CueKind>(kind), 5000, 6000)) << kind;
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
    EXPECT_TRUE(three().land(0, {1, 0}, 24).is(CueKind::stairs));
    EXPECT_FALSE(three().is(CueKind::stairs));
    EXPECT_FALSE(three().land(0, {1, 0}, 25).is(CueKind::stairs));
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
    EXPECT_FALSE(under({50, -37}, {0, -37}));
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
