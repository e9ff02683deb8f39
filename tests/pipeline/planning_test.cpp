#include "pipeline/planning.hpp"

#include <gtest/gtest.h>

#include "ride/ride.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

using pipeline::Planning;

Song long_enough_song() { return with_beats(crescendo(240, 0.25)); }

std::unique_ptr<Planning> begun(const Settings& settings, std::string_view script) {
    return *Planning::begin(long_enough_song(), settings, {.directions = *read_directions(script)}, {},
                            Planning::Bookmarks::kept);
}

int turns_to_the_end(Planning& planning) {
    int turns = 0;
    for (; !planning.is_over(); ++turns) EXPECT_FALSE(planning.go_on());
    return turns;
}

TEST(Redirecting, EndsInTheBytesOfAFreshPlan) {
    for (const Settings& settings : {Settings{.beam = 2}, Settings{.riders = 2, .beam = 2}}) {
        const std::unique_ptr<Planning> planning = begun(settings, "");
        turns_to_the_end(*planning);
        for (const std::string_view script : {"45 loop", "25-30 wild\n45 loop", "25-30 wild\n50 new-take", ""}) {
            SCOPED_TRACE(script);
            const std::vector<Direction> directions = *read_directions(script);
            ASSERT_FALSE(planning->redirect(directions));
            turns_to_the_end(*planning);
            EXPECT_TRUE(write_track(planning->finish()->track) ==
                        plan_track(long_enough_song(), settings, {.directions = directions}, {})->bytes);
        }
    }
}

TEST(Redirecting, GoesBackOnlyToShortlyBeforeTheChange) {
    const std::unique_ptr<Planning> planning = begun({.beam = 2}, "");
    const int turns = turns_to_the_end(*planning);
    ASSERT_FALSE(planning->redirect(*read_directions("52-56 calm")));
    EXPECT_GT(planning->fixed_frame(), 25 * frames_per_second);
    EXPECT_LT(planning->fixed_frame(), 52 * frames_per_second);
    EXPECT_LT(turns_to_the_end(*planning), turns * 2 / 3);
}

TEST(Preview, IsRiddenJustAsTheFinishedTrackBegins) {
    for (const Settings& settings : {Settings{.beam = 2}, Settings{.riders = 2, .beam = 2}}) {
        const std::unique_ptr<Planning> planning = begun(settings, "20-24 wild");
        while (planning->fixed_frame() < 10 * frames_per_second) ASSERT_FALSE(planning->go_on());
        const Track preview = *read_track(planning->preview());
        EXPECT_EQ(preview.duration_frames, planning->fixed_frame());
        EXPECT_LT(planning->share_done(), 0.5);
        EXPECT_GT(preview.choreography->cues.size(), 15);

        turns_to_the_end(*planning);
        const ride::Ride early = ride::ride_track(preview).back();
        const ride::Ride whole = ride::ride_track(planning->finish()->track).back();
        for (int frame = 0; frame <= preview.duration_frames; ++frame)
            ASSERT_EQ(early.frames.at(frame).centre, whole.frames.at(frame).centre) << frame;
    }
}

}  // namespace
}  // namespace sledsong::testing
