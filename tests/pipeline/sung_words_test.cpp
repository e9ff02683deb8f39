#include "pipeline/sung_words.hpp"

#include <gmock/gmock.h>

namespace sledsong::pipeline {
namespace {

Song heard_singer() {
    Song song{.parts = {{.note_count = 4}, {.channel = 1, .note_count = 1}}, .is_heard = true};
    song.notes = {{.onset_seconds = 1.06, .pitch = 62},
                  {.onset_seconds = 1.1, .part = 1, .pitch = 40, .channel = 1},
                  {.onset_seconds = 1.5, .pitch = 64},
                  {.onset_seconds = 1.92, .pitch = 65},
                  {.onset_seconds = 6, .pitch = 67}};
    return song;
}

std::vector<std::pair<double, int>> starts_with(Song song, std::string_view lyrics) {
    lead_with_words(song, *read_lyrics(lyrics));
    std::vector<std::pair<double, int>> starts;
    starts.reserve(song.notes.size());
    for (const Note& note : song.notes) starts.emplace_back(note.onset_seconds, note.pitch);
    return starts;
}

constexpr std::string_view timed_words = "[00:01.00]<00:01.00>winter <00:02.00>is <00:02.50>here <00:03.00>";

TEST(SungWords, TakeThePlaceOfTheNotesHeardNearThemAndLeaveTheRest) {
    const std::vector<std::pair<double, int>> expected{{1, 62}, {1.1, 40}, {1.5, 64}, {2, 65}, {2.5, 65}, {6, 67}};
    EXPECT_EQ(starts_with(heard_singer(), timed_words), expected);
}

TEST(SungWords, ChangeNeitherAScoreNorALineWithOneTime) {
    Song written = heard_singer();
    written.is_heard = false;
    const auto unchanged = starts_with(written, timed_words);
    EXPECT_EQ(unchanged.front().first, 1.06);
    EXPECT_EQ(starts_with(heard_singer(), "[00:01.00]winter is here"), unchanged);
}

}  // namespace
}  // namespace sledsong::pipeline
