#include "pipeline/shown_music.hpp"

#include <gmock/gmock.h>

#include "support/lyrics.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

std::vector<int> pitches_in(const ShownMusic& music, Role role) {
    std::vector<int> pitches;
    for (const ShownNote& note : music.notes) {
        if (note.role == role) pitches.push_back(note.pitch);
    }
    return pitches;
}

TEST(ShownMusic, GivesEachNoteOfTheExcerptItsRoleAndComesBackFromTheFile) {
    Song song = band_song(8);
    song.lyrics = {{{{0, "gone"}}, 1}, {{{2.5, "a\\"}}, 3}};
    Choreography planned{.music_start_seconds = -1, .settings = {.from_seconds = 2, .to_seconds = 6}};
    planned.music = pipeline::shown_music_of(song, listen::listen_to(song.notes, song), planned);
    using ::testing::ElementsAre;
    EXPECT_THAT(pitches_in(planned.music, Role::tune),
                ::testing::AllOf(::testing::SizeIs(8), ::testing::Each(::testing::Ge(72))));
    EXPECT_THAT(pitches_in(planned.music, Role::bass), ElementsAre(41, 41, 43, 43));
    EXPECT_THAT(pitches_in(planned.music, Role::voice), ElementsAre(60, 69, 60, 69, 62, 71, 62, 71));
    EXPECT_THAT(pitches_in(planned.music, Role::drum), ElementsAre(36, 36, 36, 36));
    EXPECT_THAT(pitches_in(planned.music, Role::chord), ElementsAre(5, 7));
    EXPECT_EQ(planned.music.notes.front().frame, 40);
    EXPECT_EQ(text_of(planned.music.lyrics), "1.5:a\\|..2 / ");
    planned.music.lyrics[0].syllables[0].text = "a";
    EXPECT_TRUE(read_track(write_track({.choreography = planned}))->choreography->music == planned.music);
}

TEST(ShownMusic, KeepsOnlyTheLoudestOfACrowd) {
    Song song = even_notes(4, 1);
    for (int pitch = 60; pitch < 110; ++pitch) add_note(song, 0.5, pitch, pitch);
    const ShownMusic music = pipeline::shown_music_of(song, listen::listen_to(even_notes(4, 1).notes, song), {});
    EXPECT_THAT(pitches_in(music, Role::voice), ::testing::ElementsAre(106, 107, 108, 109));
}

}  // namespace
}  // namespace sledsong::testing
