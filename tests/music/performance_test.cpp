#include "music/performance.hpp"

#include <gmock/gmock.h>

#include "support/songs.hpp"

namespace sledsong::music {
namespace {

using ::testing::ElementsAre;

/// Milliseconds, status and first data byte.
using Heard = std::tuple<long, int, int>;

std::vector<Heard> messages_of(const Song& song, Excerpt excerpt = {}) {
    Performance performance(song, excerpt);
    std::vector<Heard> messages;
    while (const auto message = performance.next()) {
        messages.emplace_back(std::lround(message->seconds * 1000), message->status, message->data1);
    }
    return messages;
}

TEST(Performance, AnExcerptHasEveryControlButOnlyItsOwnNotesEachToItsEnd) {
    Song song = testing::even_notes(4, 1);
    song.notes[0].duration_seconds = song.notes[2].duration_seconds = 5;
    song.controls = {{0, midi::program, 40}};
    EXPECT_THAT(messages_of(song, {1, 2}), ElementsAre(Heard{0, midi::program, 40}, Heard{1000, midi::note_on, 64},
                                                       Heard{1100, midi::note_off, 64}, Heard{2000, midi::note_on, 67},
                                                       Heard{7000, midi::note_off, 67}));
}

TEST(Performance, AtOneInstantANoteEndsThenThePedalFallsThenANoteStarts) {
    Song song;
    testing::add_note(song, 0.2);
    testing::add_note(song, 0.3);
    song.controls = {{0.3, midi::controller, 64, 127}};
    ASSERT_GT(0.2 + song.notes[0].duration_seconds, 0.3);
    EXPECT_THAT(messages_of(song), ElementsAre(Heard{200, midi::note_on, 60}, Heard{300, midi::note_off, 60},
                                               Heard{300, midi::controller, 64}, Heard{300, midi::note_on, 60},
                                               Heard{400, midi::note_off, 60}));
}

TEST(Performance, AKeyIsHeldUntilTheLastOfItsNotesEnds) {
    Song song;
    testing::add_note(song, 0);
    testing::add_note(song, 0.05);
    EXPECT_THAT(messages_of(song),
                ElementsAre(Heard{0, midi::note_on, 60}, Heard{50, midi::note_on, 60}, Heard{150, midi::note_off, 60}));
}

}  // namespace
}  // namespace sledsong::music
