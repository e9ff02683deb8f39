#include "pipeline/music_fit.hpp"

#include <gmock/gmock.h>

#include "ride/cue_checks.hpp"
#include "sledsong/convert.hpp"
#include "sledsong/verify.hpp"
#include "support/files.hpp"
#include "support/songs.hpp"

namespace sledsong::pipeline {
namespace {

Track released_track(const std::string& name) {
    return *read_track(testing::contents_of(testing::project_file("tests/released/files/" + name)));
}

Song released_song(double delay_seconds = 0) {
    Song song = *read_midi(testing::contents_of(testing::project_file("tests/faults/tune.mid")));
    for (Note& note : song.notes) note.onset_seconds += delay_seconds;
    return song;
}

/// Separate steps of uneven length, as somebody might draw them.
Track drawn_steps() {
    Track track{.duration_frames = 600, .riders = {{.velocity = {3, 0}}}};
    math::Random random(5);
    for (Vec2 at{-10, 10}; track.lines.size() < 30;) {
        const Vec2 end = at + Vec2{random.between(70, 130), 0};
        track.lines.push_back({.id = static_cast<std::int32_t>(track.lines.size()) + 1, .from = at, .to = end});
        at = end + Vec2{0, 12};
    }
    return track;
}

TEST(MusicFit, FindsThePlannedHitsAgainForEveryRider) {
    for (const char* name : {"plain.track.json", "ensemble.track.json"}) {
        Track track = released_track(name);
        const Choreography planned = *std::exchange(track.choreography, std::nullopt);
        const MusicFit fit = fit_music(track, released_song());
        EXPECT_TRUE(fit.matches);
        EXPECT_EQ(fit.choreography.music_start_seconds, planned.music_start_seconds);
        EXPECT_THAT(fit.choreography.cues, ::testing::IsSupersetOf(planned.cues));
        track.choreography = fit.choreography;
        EXPECT_TRUE(verify_track(track).passed());
    }
}

TEST(MusicFit, FindsATrackDrawnByHandInTheMiddleOfItsSong) {
    const Track track = drawn_steps();
    const std::vector<ride::Touchdown> touchdowns = ride::ride_track(track).front().touchdowns;
    ASSERT_GE(touchdowns.size(), 12U);
    Song song = testing::even_notes(20, 0.41);
    math::Random random(1);
    for (const ride::Touchdown& touchdown : touchdowns)
        testing::add_note(song, 30 + touchdown.frame / 40.0 + random.between(-0.02, 0.02), 71);
    const MusicFit fit = fit_music(track, song);
    EXPECT_TRUE(fit.matches);
    EXPECT_NEAR(fit.choreography.music_start_seconds, -30, 0.01);
    EXPECT_GE(std::ranges::count(fit.choreography.cues, 71, &Cue::pitch), 12);
    EXPECT_FALSE(fit_music(track, testing::even_notes(40, 0.41)).matches);
}

TEST(MusicFit, MovesAPlannedTrackAndItsExcerptToALaterCopyOfItsSong) {
    const MusicFit fit = fit_music(released_track("plain.track.json"), released_song(4.1));
    EXPECT_NEAR(fit.choreography.music_start_seconds, 1.75 - 4.1, 0.001);
    EXPECT_NEAR(fit.choreography.settings.to_seconds.value_or(0), 3 + 4.1, 0.001);
}

TEST(MusicFit, ATrkFileOfOursSaysWhichRepeatItWasPlannedFor) {
    Track track = released_track("plain.track.json");
    track.choreography->music_start_seconds -= 20;
    Song twice = released_song();
    std::ranges::copy(released_song(20).notes, std::back_inserter(twice.notes));
    const Track saved = *read_track(convert_track(track, TrackFormat::trk)->bytes);
    EXPECT_EQ(fit_music(saved, twice).choreography.music_start_seconds, 1.75 - 20);
}

TEST(MusicFit, WithNothingToGoOnBothStartTogether) {
    const MusicFit fit = fit_music({.duration_frames = 40}, {});
    EXPECT_FALSE(fit.matches);
    EXPECT_EQ(fit.choreography.music_start_seconds, 0);
}

}  // namespace
}  // namespace sledsong::pipeline
