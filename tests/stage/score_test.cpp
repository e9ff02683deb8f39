#include <gmock/gmock.h>

#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(RunUp, ASingleNoteIsLandedOnFrame70) {
    const Staging staging = staging_for(single_note(0.5));
    EXPECT_THAT(ridden_frames(staging), ElementsAre(70));
    EXPECT_EQ(staging.music_start_seconds, 1.25);
    EXPECT_EQ(staging.last_note_frame, 70);
    EXPECT_EQ(staging.hits[0].pitch, 60);
}

TEST(RunUp, ALongOpeningSilenceIsCut) {
    const Staging staging = staging_for(even_notes(3, 1, 10));
    EXPECT_EQ(staging.music_start_seconds, -8.25);
    EXPECT_THAT(ridden_frames(staging), ElementsAre(70, 110, 150));
}

TEST(RunUp, APartThatComesInLateDoesNotCutTheOthers) {
    Song song = even_notes(41, 0.5);
    const auto flute = add_part(song, "Flute");
    add_note(song, 10, 80, 80, flute);
    const Staging staging = staging_for(song, {.parts = "flute"});
    EXPECT_THAT(ridden_frames(staging), ElementsAre(470));
    EXPECT_EQ(staging.hits[0].pitch, 80);
    EXPECT_EQ(staging.last_note_frame, 870);
}

TEST(Excerpt, HoldsTheNotesOnBothOfItsEdges) {
    const Staging staging = staging_for(even_notes(20, 1), {.from_seconds = 5, .to_seconds = 8});
    EXPECT_EQ(staging.music_start_seconds, -3.25);
    EXPECT_THAT(ridden_frames(staging), ElementsAre(70, 110, 150, 190));
    EXPECT_EQ(staging.last_note_frame, 190);
}

TEST(Refusals, NameTheirCause) {
    EXPECT_EQ(refusal_of({}, {}), "the song has no notes");
    EXPECT_THAT(refusal_of(even_notes(4, 1), {.from_seconds = 9}), HasSubstr("notes run from 0.00 to 3.00 s"));
    EXPECT_THAT(refusal_of(song_with_gap(5 * 3600), {}), HasSubstr("past the limit of 239"));
    EXPECT_EQ(refusal_of(song_with_gap(5 * 3600), {.to_seconds = 60}), "");

    Song duet = even_notes(10, 1);
    const auto flute = add_part(duet, "Flute");
    add_note(duet, 0, 80, 80, flute);
    EXPECT_THAT(refusal_of(duet, {.parts = "2", .from_seconds = 1}), HasSubstr("chosen parts have no notes"));
}

}  // namespace
}  // namespace sledsong::testing
