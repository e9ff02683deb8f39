#include <gtest/gtest.h>

#include <algorithm>
#include <map>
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
        // Names and words in another encoding are no damage.
        std::erase_if(song->warnings,
                      [](const std::string& text) { return text.find("--text-encoding") != std::string::npos; });
        EXPECT_EQ(song->warnings, std::vector<std::string>{}) << row.path;
    }
}

TEST(RealMidiFiles, AnOrchestraFromMuseScorePlaysOnItsOwnInstruments) {
    SKIP_WITHOUT_TEST_DATA();
    const Result<Song> song = read_song("varied/orchestra-bartok-concerto-1.mid");
    ASSERT_TRUE(song);
    const std::map<std::string, int> programs{
        {"Flute", 73}, {"Oboe", 68}, {"Bassoon", 70}, {"Trombone", 57}, {"Harp", 46}};
    for (const auto& [name, program] : programs) {
        EXPECT_GT(std::ranges::count(song->parts, name, &Part::name), 1) << name;
        for (const Part& part : song->parts) EXPECT_TRUE(part.name != name || part.program == program) << name;
    }
}

}  // namespace
}  // namespace sledsong::testing
