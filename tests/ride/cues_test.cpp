#include <gtest/gtest.h>

#include "math/trig.hpp"
#include "math/vec2.hpp"
#include "ride/cue_checks.hpp"
#include "sledsong/verify.hpp"
#include "support/hop.hpp"

namespace sledsong {
namespace {

using testing::hop_landing;
using testing::hop_takeoff;

std::vector<bool> verdicts_on(Track track, std::vector<Cue> cues) {
    track.choreography = Choreography{.cues = std::move(cues)};
    std::vector<bool> verdicts;
    for (const CueVerdict& verdict : verify_track(track).cues) verdicts.push_back(verdict.met);
    return verdicts;
}

bool met_on(const Track& track, const Cue& cue) { return verdicts_on(track, {cue}).at(0); }

bool hop_meets(const Cue& cue) { return met_on(testing::hop_track(), cue); }

Cue at_frame(Cue cue, int frame) {
    cue.frame = frame;
    return cue;
}

/// He touches a line on each `#`, and each line is new to him.
ride::Ride ride_like(std::string_view touches) {
    ride::Ride ride;
    for (const char mark : touches) {
        const auto frame = static_cast<int>(ride.frames.size());
        if (mark == '#') ride.first_touches.push_back({.line_id = frame, .frame = frame});
        ride.frames.push_back({.touching = mark == '#'});
    }
    return ride;
}

/// He flies into the foot of a curve that turns him up and over, through `turns` of a circle.
Track curl(double turns) {
    constexpr double line_px = 4;
    constexpr double radius_px = 80;
    Track track{.duration_frames = 90, .riders = {{.velocity = {12, -0.8}}}};
    Vec2 at{110, 6};
    for (int i = 0; i * line_px / radius_px < turns * math::full_turn; ++i) {
        const Vec2 next = at + math::direction(-i * line_px / radius_px) * line_px;
        track.lines.push_back({.id = i + 1, .from = at, .to = next});
        at = next;
    }
    return track;
}

TEST(Landing, IsMetOnItsFrameAlone) {
    EXPECT_TRUE(hop_meets(hop_landing));
    EXPECT_FALSE(hop_meets(at_frame(hop_landing, hop_landing.frame - 1)));
    EXPECT_FALSE(hop_meets(at_frame(hop_landing, hop_landing.frame + 1)));
}

TEST(Landing, IsMetOnItsLineAlone) {
    for (const int line : {1, 3, 99}) EXPECT_FALSE(hop_meets({.frame = hop_landing.frame, .line = line})) << line;
}

TEST(Landing, IsNotRollingOntoALine) { EXPECT_FALSE(hop_meets({.frame = 89, .line = 3})); }

TEST(Landing, NeedsTwoFramesInTheAir) {
    EXPECT_TRUE(meets(ride_like("#..#"), {.frame = 3, .line = 3}));
    EXPECT_FALSE(meets(ride_like("##.#"), {.frame = 3, .line = 3}));
    EXPECT_FALSE(meets(ride_like(".#"), {.frame = 1, .line = 1}));
}

/// He slides at 4 px a frame from a floor onto a ramp.
bool bumps_into_ramp(double degrees, int late_frames = 0) {
    const Vec2 corner{80, 5.5};
    const Track track{
        .duration_frames = 30,
        .riders = {{.velocity = {4, 0}}},
        .lines = {{.id = 1, .from = {-20, corner.y}, .to = corner},
                  {.id = 2, .from = corner, .to = corner + math::direction(-math::radians(degrees)) * 60}}};
    const int frame = ride::ride_track(track).front().first_touch_of(2)->frame;
    EXPECT_FALSE(met_on(track, {.frame = frame, .line = 2}));
    return met_on(track, {.kind = CueKind::bump, .frame = frame + late_frames, .line = 2});
}

TEST(Bump, NeedsSpeedIntoItsLineOnItsFrameButNoAir) {
    EXPECT_TRUE(bumps_into_ramp(22));
    EXPECT_FALSE(bumps_into_ramp(13));
    EXPECT_FALSE(bumps_into_ramp(22, 1));
}

TEST(Bump, CannotShareALandingsTouchdown) {
    Cue bump = hop_landing;
    bump.kind = CueKind::bump;
    EXPECT_TRUE(hop_meets(bump));
    EXPECT_EQ(verdicts_on(testing::hop_track(), {hop_landing, bump}), (std::vector{true, false}));
}

TEST(Takeoff, IsMetOnItsFrameAlone) {
    EXPECT_TRUE(hop_meets(hop_takeoff));
    for (const int frame : {0, hop_takeoff.frame - 1, hop_takeoff.frame + 1, 500}) {
        EXPECT_FALSE(hop_meets(at_frame(hop_takeoff, frame))) << frame;
    }
}

TEST(Takeoff, NeedsSixFramesInTheAirWithinTheRide) {
    const Cue cue{.kind = CueKind::takeoff, .frame = 1};
    EXPECT_TRUE(meets(ride_like("#......#"), cue));
    EXPECT_FALSE(meets(ride_like("#.....#."), cue));
    EXPECT_FALSE(meets(ride_like("#....."), cue));
}

TEST(Loop, IsMetWhereHeRidesOverheadAndCrossesHisPath) {
    EXPECT_TRUE(met_on(curl(0.78), {.kind = CueKind::loop, .frame = 0, .end_frame = 90}));
}

TEST(Loop, IsNotMetOutsideItsFrames) {
    EXPECT_FALSE(met_on(curl(0.78), {.kind = CueKind::loop, .frame = 0, .end_frame = 20}));
    EXPECT_FALSE(met_on(curl(0.78), {.kind = CueKind::loop, .frame = 40, .end_frame = 90}));
}

TEST(Loop, IsNotHalfATurnOrAHop) {
    EXPECT_FALSE(met_on(curl(0.5), {.kind = CueKind::loop, .frame = 0, .end_frame = 90}));
    EXPECT_FALSE(hop_meets({.kind = CueKind::loop, .frame = 0, .end_frame = 120}));
}

TEST(Cues, OneTouchdownMeetsOnlyOne) {
    EXPECT_EQ(verdicts_on(testing::hop_track(), {hop_landing, hop_landing}), (std::vector{true, false}));
}

TEST(Cues, BelongToTheirOwnRider) {
    Track track = testing::hop_track();
    track.riders.insert(track.riders.begin(), {.position = {-500, 0}});
    std::vector<Cue> cues(3, hop_landing);
    for (int rider = 0; rider < 3; ++rider) cues[rider].rider = rider;
    EXPECT_EQ(verdicts_on(track, cues), (std::vector{false, true, false}));
}

}  // namespace
}  // namespace sledsong
