#include "pipeline/own_song.hpp"

#include <gtest/gtest.h>

#include "sledsong/plan.hpp"
#include "support/songs.hpp"

namespace sledsong::pipeline {
namespace {

TEST(OwnSong, IsKnownByItsNotesAndNotByItsTitle) {
    const Song song = testing::band_song(4);
    Choreography planned = *plan_track(song, {.beam = 1})->track.choreography;
    Song renamed = song;
    renamed.title = "Another name";
    Song namesake = song;
    for (Note& note : namesake.notes) note.onset_seconds *= 1.07;
    // And again as the first release saved it.
    for (int round = 0; round < 2; ++round, planned.music = {}) {
        EXPECT_TRUE(was_planned_on(planned, renamed));
        EXPECT_FALSE(was_planned_on(planned, namesake));
    }
}

TEST(OwnSong, OfTheFirstReleaseIsKnownInARecordingThatIsHeardOtherwiseNow) {
    Song song = testing::band_song(4);
    Choreography planned = *plan_track(song, {.beam = 1})->track.choreography;
    planned.music = {};
    for (Note& note : song.notes) ++note.pitch;
    EXPECT_FALSE(was_planned_on(planned, song));
    song.is_heard = true;
    EXPECT_TRUE(was_planned_on(planned, song));
    for (Note& note : song.notes) note.onset_seconds *= 1.07;
    EXPECT_FALSE(was_planned_on(planned, song));
}

TEST(OwnSong, GivesBackLyricsThatWereNotItsOwn) {
    Song song = testing::band_song(4);
    const Lyrics lyrics{{{{0.5, "R&"}, {1, "B "}, {1.5, "<i> [1:00]"}}, 2.25}};
    const Choreography planned = *plan_track(song, {.beam = 1}, {.lyrics = lyrics}, {})->track.choreography;
    EXPECT_EQ(*read_lyrics(given_lyrics_of(planned, song)), lyrics);
    song.lyrics = lyrics;
    EXPECT_EQ(given_lyrics_of(planned, song), "");
}

TEST(KeptRide, IsWholeUnderNewScenery) {
    const Song song = testing::band_song(4);
    for (const int riders : {1, 2}) {
        const Track earlier = plan_track(song, {.riders = riders, .take = 5, .beam = 1})->track;
        const Edits edits{.retake = Retake{earlier, earlier.duration_frames}};
        Track again = plan_track(song, {.riders = riders, .scenery = true, .beam = 1}, edits, {})->track;
        EXPECT_GT(std::erase_if(again.lines, [](const Line& line) { return line.type == LineType::scenery; }), 0U);
        EXPECT_TRUE(again.lines == earlier.lines);
    }
}

}  // namespace
}  // namespace sledsong::pipeline
