#include <gmock/gmock.h>

#include "plan/rides.hpp"
#include "scene/showing.hpp"
#include "sledsong/verify.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

TEST(TallRide, KeepsToAShaftAndPlaysMostOfTheTune) {
    const Song song = with_beats(crescendo(100, 0.3));
    const Ridden ridden = ride_to(song, {.loops = Loops::off, .layout = Layout::tall});
    const std::vector<int> hits = met(ridden);
    Box whole;
    for (int frame = hits.front(); frame <= hits.back(); ++frame) whole.include(ridden.ride.frames[frame].centre);
    EXPECT_GT(whole.size().y, 1.8 * whole.size().x);
    EXPECT_GE(hits.size(), 80U);
    expect_whole_ride(song, ridden);
}

TEST(TallRide, CanBeOneSpanOfAWideOne) {
    const Ridden ridden = ride_as_set(with_beats(even_notes(100, 0.3)), {.set_pieces = no_set_pieces(), .beam = 2},
                                      {.directions = *read_directions("10-24 layout=tall")});
    EXPECT_GE(met(ridden, CueKind::turnaround).size(), 3U);
    EXPECT_GT(met(ridden, CueKind::turnaround).front(), frame_at(ridden, 9));
}

TEST(Endings, CrashThrowsHimOffOnTheLastChordAndPassesItsCheck) {
    const Ridden ridden = ride_to(even_notes(16, 0.5), {.ending = Ending::crash});
    EXPECT_EQ(ridden.ride.crash_frame, frame_at(ridden, 7.5));
    EXPECT_THAT(met(ridden, CueKind::crash), ::testing::ElementsAre(frame_at(ridden, 7.5)));
    EXPECT_TRUE(verify_track(ridden.track).passed());

    Track uncued = ridden.track;
    std::erase_if(uncued.choreography->cues, [](const Cue& cue) { return cue.kind == CueKind::crash; });
    EXPECT_FALSE(verify_track(uncued).passed());
}

TEST(Endings, FlyOffLeavesHimInTheAirAndRestLeapsToAPerch) {
    const Ridden flown = ride_to(even_notes(16, 0.5), {.ending = Ending::fly_off});
    EXPECT_FALSE(flown.ride.frames.back().touching);
    EXPECT_GT(speed_at(flown, flown.track.duration_frames), 5);

    const Ridden rested = ride_to(even_notes(16, 0.5), {.ending = Ending::rest});
    const auto y_at = [&](int frame) { return rested.ride.frames[frame].centre.y; };
    EXPECT_GT(y_at(met(rested).back()) - y_at(rested.track.duration_frames), 30);
    EXPECT_LT(speed_at(rested, rested.track.duration_frames), 0.5);
}

TEST(Length, IsExactAndAColdOneOpensOnAHit) {
    for (const Opening opening : {Opening::run_up, Opening::cold}) {
        const Ridden ridden = ride_to(with_beats(crescendo(240, 0.25)), {.opening = opening, .length_seconds = 15});
        const scene::Span span =
            scene::span_to_show(ridden.track, 1.0 * ridden.track.duration_frames / frames_per_second);
        EXPECT_NEAR(span.to_seconds - span.from_seconds, 15, 1e-9);
        EXPECT_EQ(1.0 * met(ridden).front() / frames_per_second - span.from_seconds <= 0.3, opening == Opening::cold);
        // The loud end of the song is its best stretch.
        EXPECT_GT(ridden.track.choreography->settings.from_seconds, 30);
    }
}

TEST(Length, ThatTheSongCannotFillIsRefused) {
    const Result<PlannedTrack> planned = plan_track(even_notes(8, 0.5), {.length_seconds = 60});
    ASSERT_FALSE(planned);
    EXPECT_THAT(planned.error().message, ::testing::HasSubstr("--length is 60 s"));
}

}  // namespace
}  // namespace sledsong::testing
