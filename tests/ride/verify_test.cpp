#include "sledsong/verify.hpp"

#include <gmock/gmock.h>

#include "ride/ride.hpp"
#include "support/hop.hpp"

namespace sledsong {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> faults_of(Track track) {
    track.duration_frames = 1;
    return verify_track(track).portability_faults;
}

TEST(Verify, PassesAnOrdinaryTrackWithoutRemark) {
    const Report report = verify_track(testing::hop_track());
    EXPECT_TRUE(report.passed());
    EXPECT_THAT(report.portability_faults, IsEmpty());
    EXPECT_THAT(report.warnings, IsEmpty());
}

TEST(Verify, FailsOnAnUnmetCueButNotOnAMissedOne) {
    Track track = testing::hop_track();
    const Cue unmet{.frame = 30, .line = 2};
    track.choreography = Choreography{.cues = {testing::hop_landing}, .missed = {unmet}};
    EXPECT_TRUE(verify_track(track).passed());
    track.choreography->cues.push_back(unmet);
    EXPECT_FALSE(verify_track(track).passed());
}

TEST(Verify, FindsTheCrashInATrackWithNoDuration) {
    Track track = testing::hop_track();
    track.lines.push_back(testing::hop_wall);
    const std::optional<int> crash_frame = verify_track(track).riders[0].crash_frame;
    track.duration_frames = 0;
    EXPECT_FALSE(verify_track(track).passed());
    EXPECT_EQ(verify_track(track).riders[0].crash_frame, crash_frame);
}

TEST(Verify, WarnsOfWhatItLeftOut) {
    const Track track{.script = "setGravity(0)", .choreography = Choreography{.unknown_cues = 2}};
    EXPECT_THAT(verify_track(track).warnings, ElementsAre(HasSubstr("gravity"), HasSubstr("not checked: 2")));
}

TEST(Portability, NeedsOneRider) { EXPECT_THAT(faults_of({.riders = {{}, {}}}), ElementsAre(HasSubstr("one rider"))); }

TEST(Portability, NeedsAStartOnQuarterPixels) {
    EXPECT_THAT(faults_of({.riders = {{.position = {-3.25, 7.5}}}}), IsEmpty());
    EXPECT_THAT(faults_of({.riders = {{.position = {0, 0.3}}}}), ElementsAre(HasSubstr("0.25 px")));
}

TEST(Portability, NeedsTheUsualStartVelocityOrNone) {
    EXPECT_THAT(faults_of({.riders = {{.velocity = {0, 0}}}}), IsEmpty());
    EXPECT_THAT(faults_of({.riders = {{.velocity = {1, 0}}}}), ElementsAre(HasSubstr("start velocity")));
}

TEST(Portability, NeedsPositiveIdsOnSolidLines) {
    EXPECT_THAT(faults_of({.lines = {{.id = 0, .to = {5, 0}}}}), ElementsAre(HasSubstr("the id 0")));
    EXPECT_THAT(faults_of({.lines = {{.id = -1, .type = LineType::scenery, .to = {5, 0}}}}), IsEmpty());
}

TEST(Portability, NeedsBothGridWalksToAgreeOnSolidLines) {
    Track track{.lines = {testing::unportable_line}};
    EXPECT_THAT(faults_of(track), ElementsAre(HasSubstr("differ on line 5")));
    track.lines[0].type = LineType::scenery;
    EXPECT_THAT(faults_of(track), IsEmpty());
}

TEST(Ride, KeepsPosesWithoutChangingTheRide) {
    const Track track = testing::hop_track();
    const ride::Ride path = ride::ride_track(track).front();
    const ride::Ride posed = ride::ride_track(track, ride::Detail::poses).front();
    EXPECT_EQ(posed.hashes, path.hashes);
    EXPECT_TRUE(path.poses.empty());
    ASSERT_EQ(posed.poses.size(), 121);
    EXPECT_NEAR(posed.frames[0].centre.x + posed.poses[0].points[physics::nose].x, 15, 1e-5);
}

}  // namespace
}  // namespace sledsong
