#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "sledsong/song.hpp"
#include "support/files.hpp"

namespace sledsong::testing {
namespace {

struct Expected {
    std::string path, format, notes, drum_notes, first_onset, last_onset;
};

std::vector<Expected> expected_rows() {
    std::istringstream table(contents_of(test_data() / "songs/expected.tsv"));
    std::vector<Expected> rows;
    std::string line;
    std::getline(table, line);
    while (std::getline(table, line)) {
        Expected& row = rows.emplace_back();
        std::istringstream(line) >> row.path >> row.format >> row.notes >> row.drum_notes >> row.first_onset >>
            row.last_onset;
    }
    return rows;
}

Result<Song> read_song(const std::string& path) { return read_midi(contents_of(test_data() / "songs" / path)); }

void expect_agreement(const Song& song, const Expected& row) {
    constexpr double last_digit = 1e-6;
    EXPECT_EQ(song.notes.size(), std::stoul(row.notes));
    EXPECT_EQ(std::ranges::count_if(song.notes, &Note::drum), std::stol(row.drum_notes));
    if (song.notes.empty()) return;
    EXPECT_NEAR(song.notes.front().onset_seconds, std::stod(row.first_onset), last_digit);
    EXPECT_NEAR(song.notes.back().onset_seconds, std::stod(row.last_onset), last_digit);
}

TEST(RealMidiFiles, AgreeWithEveryExpectedRow) {
    SKIP_WITHOUT_TEST_DATA();
    const std::vector<Expected> rows = expected_rows();
    ASSERT_FALSE(rows.empty());
    for (const Expected& row : rows) {
        SCOPED_TRACE(row.path);
        const Result<Song> song = read_song(row.path);
        EXPECT_EQ(static_cast<bool>(song), row.format != "refuse");
        if (song && row.format != "refuse") expect_agreement(*song, row);
    }
}

TEST(RealMidiFiles, SoundOnesGiveNoWarning) {
    SKIP_WITHOUT_TEST_DATA();
    for (const Expected& row : expected_rows()) {
        if (row.path.starts_with("edge/")) continue;
        Result<Song> song = read_song(row.path);
        ASSERT_TRUE(song) << row.path;
        // Names in another encoding are no damage.
        std::erase_if(song->warnings, [](const std::string& text) { return text.starts_with("its names"); });
        EXPECT_EQ(song->warnings, std::vector<std::string>{}) << row.path;
    }
}

}  // namespace
}  // namespace sledsong::testing
