#include <gmock/gmock.h>

#include "plan/costs.hpp"
#include "plan/moves.hpp"
#include "plan/rides.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Explanation, NamesTheSectionsFiguresYieldsAndCosts) {
    const Ridden ridden = ride_to(even_notes(60, 0.25), {.set_pieces = only({CueKind::climb})});
    const std::string& text = ridden.explanation;
    EXPECT_THAT(text, ContainsRegex("0:00.0 +A +1 +[0-9]+ +climb\n"));
    for (const auto& move : plan::moves)
        EXPECT_THAT(text, ContainsRegex("\n" + std::string(move.name) + " +[0-9]+ +[0-9]+ +[0-9]+\n"));
    for (const auto& cost : plan::costs) EXPECT_THAT(text, ContainsRegex("[0-9]  " + std::string(cost.name) + "\n"));
    EXPECT_THAT(text, ContainsRegex("[1-9][0-9]*  in all"));
    EXPECT_THAT(text, Not(HasSubstr("Missed")));
}

TEST(Explanation, GivesTheReasonForAMiss) {
    const std::vector<DraftCue> draft{{0}, {1}, {.seconds = 2.5, .move = CueKind::loop}};
    EXPECT_THAT(ride_as_set(even_notes(6, 0.5), {}, {.cues = draft}).explanation,
                HasSubstr("Missed the loop at 0:02.5: the notes leave no room for it"));
}

TEST(Explanation, HasAPartForEachRider) {
    EXPECT_THAT(ride_to(even_notes(8, 0.5), {.riders = 2}).explanation, ContainsRegex("Rider 1\n.*Rider 2\n"));
}

TEST(Guides, LieNearEachRidersPath) {
    for (const int riders : {1, 2}) {
        const Result<PlannedTrack> planned = plan_track(even_notes(40, 0.3), {.riders = riders});
        ASSERT_TRUE(planned) << planned.error().message;
        ASSERT_EQ(std::ssize(planned->guides), riders);
        const std::vector<ride::Ride> rides = ride::ride_track(planned->track);
        for (const Cue& cue : planned->track.choreography->cues) {
            const Vec2 meant = planned->guides[cue.rider].at(cue.frame);
            // The guide forgives a slow drift.
            EXPECT_LT(length(rides[cue.rider].frames.at(cue.frame).centre - meant), 40 + 0.1 * length(meant));
        }
    }
}

TEST(Tuning, ReachesTheSearchOrIsRefused) {
    const Song song = even_notes(8, 0.5);
    EXPECT_GT(ride_as_set(song, {}, {.tuning = "rounds=12"}).frames_simulated, ride_as_set(song, {}).frames_simulated);
    EXPECT_FALSE(plan_track(song, {}, {.tuning = "ronds=12"}, {}));
}

}  // namespace
}  // namespace sledsong::testing
