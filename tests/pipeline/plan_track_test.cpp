#include <fmt/core.h>
#include <gtest/gtest.h>

#include "sledsong/plan.hpp"
#include "sledsong/verify.hpp"

namespace sledsong {
namespace {

Song rising_scale(double first_onset_seconds = 0) {
    Song song{.title = "Scale", .parts = {{.name = "Piano", .note_count = 8}}};
    for (std::uint8_t step = 0; step < 8; ++step) {
        song.notes.push_back({.onset_seconds = first_onset_seconds + 0.7 * step,
                              .duration_seconds = 0.5,
                              .pitch = static_cast<std::uint8_t>(60 + step)});
    }
    return song;
}

TEST(PlanTrack, LandsOnEachNoteOfASlowScale) {
    const Song song = rising_scale();
    const Result<PlannedTrack> planned = plan_track(song, {.landings_per_second = 3, .loops = Loops::off});
    ASSERT_TRUE(planned) << planned.error().message;
    const Track track = *read_track(planned->bytes);
    EXPECT_TRUE(verify_track(track).passed());
    EXPECT_EQ(track.label, "Scale");
    const Choreography& choreography = *track.choreography;
    EXPECT_EQ(choreography.settings.landings_per_second, 3);
    std::vector<Cue> hits = choreography.cues;
    std::erase_if(hits, [](const Cue& cue) { return !is_hit(cue.kind); });
    ASSERT_EQ(hits.size(), song.notes.size());
    for (std::size_t i = 0; i < song.notes.size(); ++i) {
        const double ride_seconds = song.notes[i].onset_seconds + choreography.music_start_seconds;
        EXPECT_NEAR(hits[i].frame, ride_seconds * frames_per_second, 0.5);
        EXPECT_EQ(hits[i].pitch, song.notes[i].pitch);
    }
}

TEST(PlanTrack, SaysWhenTheMusicStarts) {
    for (const double silence_seconds : {0, 60}) {
        const Result<PlannedTrack> planned = plan_track(rising_scale(silence_seconds), {});
        ASSERT_TRUE(planned) << planned.error().message;
        const double start_seconds = planned->track.choreography->music_start_seconds;
        EXPECT_EQ(start_seconds < 0, silence_seconds > 0);
        EXPECT_TRUE(planned->track.description.ends_with(fmt::format(" {:.3f}.", start_seconds)));
    }
}

TEST(PlanTrack, GivesTheSameBytesWhateverTheOrderOfJobs) {
    const auto backwards = [](std::size_t count, const auto& job) {
        while (count > 0) job(--count);
    };
    EXPECT_EQ(plan_track(rising_scale(), {}, {.parallel_for = backwards, .simd = false})->bytes,
              plan_track(rising_scale(), {})->bytes);
}

TEST(PlanTrack, StopsWhenCancelled) {
    int calls = 0;
    const Result<PlannedTrack> planned =
        plan_track(rising_scale(), {}, {.progress = [&](double) { return ++calls < 2; }});
    ASSERT_FALSE(planned);
    EXPECT_EQ(planned.error().kind, Error::Kind::cancelled);
    EXPECT_EQ(calls, 2);
}

TEST(PlanTrack, RefusesBadSettingsAndSilence) {
    for (const auto& planned : {plan_track(rising_scale(), {.beam = 0}), plan_track({}, {})}) {
        ASSERT_FALSE(planned);
        EXPECT_EQ(planned.error().kind, Error::Kind::bad_input);
    }
}

}  // namespace
}  // namespace sledsong
