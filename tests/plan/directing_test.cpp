#include <gmock/gmock.h>

#include "plan/rides.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

Song song_to_direct() { return with_beats(crescendo(130, 0.25)); }

Ridden directed(std::string_view script, Settings settings = {}) {
    settings.beam = 3;
    return ride_as_set(song_to_direct(), settings, {.directions = *read_directions(script)});
}

std::vector<int> hits_between(const Ridden& ridden, double from_seconds, double to_seconds) {
    std::vector<int> frames = met(ridden);
    std::erase_if(frames, [&](int frame) {
        return frame < frame_at(ridden, from_seconds) || frame > frame_at(ridden, to_seconds);
    });
    return frames;
}

double way_px(const Ridden& ridden, double from_seconds, double to_seconds) {
    double sum = 0;
    for (int frame = frame_at(ridden, from_seconds); frame < frame_at(ridden, to_seconds); ++frame)
        sum += speed_at(ridden, frame);
    return sum;
}

TEST(Directing, LeavesTheRideAsItWasUntilFourSecondsBeforeTheFirstChange) {
    for (const int riders : {1, 2}) {
        const Ridden first = directed("2-8 calm", {.riders = riders});
        for (const std::string more : {"20 arc", "20-26 wild", "20.1 land", "20 new-take"}) {
            SCOPED_TRACE(more);
            const Ridden second = directed("2-8 calm\n" + more, {.riders = riders});
            for (int i = 0; i <= frame_at(first, 16); ++i)
                ASSERT_EQ(second.ride.frames[i].centre, first.ride.frames[i].centre) << i;
            EXPECT_NE(second.ride.frames.back().centre, first.ride.frames.back().centre);
        }
    }
}

TEST(Directing, OfThePictureChangesNoLine) {
    EXPECT_EQ(directed("3-9 theme=night zoom=2 view=chase\n4 text \"Hello\"").track.lines, directed("").track.lines);
}

TEST(Directing, CalmIsSlowerAndWildFasterOnTheSameNotes) {
    const Ridden usual = directed("");
    const Ridden calm = directed("10-22 calm");
    const Ridden wild = directed("10-22 wild");
    EXPECT_LT(way_px(calm, 12, 21), 0.75 * way_px(usual, 12, 21));
    EXPECT_GT(way_px(wild, 12, 21), 1.25 * way_px(usual, 12, 21));
    EXPECT_EQ(hits_between(calm, 10, 22), hits_between(usual, 10, 22));
    EXPECT_EQ(hits_between(wild, 10, 22), hits_between(usual, 10, 22));
}

TEST(Directing, LandAndRestHoldInsideALoop) {
    const Ridden ridden = directed("12 loop size=2\n12.9-13.4 rest\n13.87 land");
    EXPECT_THAT(ridden.unmet_directions, ::testing::IsEmpty());
    EXPECT_THAT(met(ridden, CueKind::loop),
                ::testing::Contains(
                    ::testing::AllOf(::testing::Gt(frame_at(ridden, 11)), ::testing::Lt(frame_at(ridden, 12.9)))));
    EXPECT_THAT(hits_between(ridden, 12.9, 13.4), ::testing::IsEmpty());
    EXPECT_THAT(met(ridden), ::testing::Contains(frame_at(ridden, 13.87)));
}

TEST(Directing, AClimbGainsHeight) {
    const Ridden ridden = directed("14-20 climb");
    const auto y_at = [&](double seconds) { return ridden.ride.frames[frame_at(ridden, seconds)].centre.y; };
    EXPECT_GT(y_at(14) - y_at(20), 500);
}

TEST(Directing, ReportsWhatItCannotDoWithTheLineAndTheCause) {
    const Ridden ridden = directed("# Too much\n9:00 loop\n10 climb", {.gravity_only = true});
    ASSERT_EQ(ridden.unmet_directions.size(), 2U);
    EXPECT_EQ(ridden.unmet_directions[0].direction.line, 3);
    EXPECT_THAT(ridden.unmet_directions[0].help, ::testing::HasSubstr("gravity-only"));
    EXPECT_EQ(ridden.unmet_directions[1].direction.from_seconds, 540);
    EXPECT_THAT(ridden.unmet_directions[1].cause, ::testing::HasSubstr("outside"));
}

TEST(Directing, ReportsOneThatAnotherOverrules) {
    const auto draft = draft_directed_cues(
        song_to_direct(), {}, *read_directions("5-15 wild\n5-20 calm\n22-30 speed=slow\n22-25 speed=fast"));
    ASSERT_EQ(draft->unmet_directions.size(), 1U);
    EXPECT_EQ(draft->unmet_directions[0].direction.word, "wild");
}

TEST(Directing, GivesTheSameTrackAgainFromWhatTheTrackSaved) {
    const Track track = directed("5-9 speed=slow\n15 flip\n20 text \"Go\"").track;
    const Choreography& saved = *track.choreography;
    EXPECT_EQ(ride_as_set(song_to_direct(), saved.settings, {.directions = saved.directions}).track, track);
}

TEST(CueSheet, HasEachLandingWithinASetPieceMadeOrMissed) {
    std::vector<DraftCue> draft(24);
    for (int i = 0; i < 24; ++i) draft[i].seconds = i * 0.5;
    draft[10].move = CueKind::flip;
    const Ridden ridden = ride_as_set(even_notes(24, 0.5), {.beam = 3}, {.cues = draft});
    EXPECT_THAT(missed(ridden), ::testing::Contains(frame_at(ridden, 5.5)));
    EXPECT_EQ(met(ridden).size() + missed(ridden).size(), draft.size());
}

TEST(CueSheet, OfSparseSoftCuesIsGentlerThanOneOfDenseHardOnes) {
    const auto ride_with = [](double apart_seconds, double strength) {
        std::vector<DraftCue> draft;
        for (int i = 0; i * apart_seconds <= 18; ++i)
            draft.push_back({.seconds = i * apart_seconds, .strength = strength});
        return ride_as_set(even_notes(73, 0.25), {.beam = 3}, {.cues = draft});
    };
    const Ridden soft = ride_with(2, 0.1);
    const Ridden hard = ride_with(0.25, 1);
    EXPECT_LT(mean_speed(soft), 0.8 * mean_speed(hard));
    EXPECT_LT(air_share(soft), air_share(hard));
}

TEST(CueSheet, OfTakeoffsAloneIsRidden) {
    std::vector<DraftCue> draft;
    for (int i = 1; i <= 6; ++i) draft.push_back({1.5 * i, CueKind::takeoff});
    EXPECT_EQ(met(ride_as_set(even_notes(24, 0.5), {.beam = 3}, {.cues = draft}), CueKind::takeoff).size(), 6U);
}

}  // namespace
}  // namespace sledsong::testing
