#include "listen/parts.hpp"

#include "listen/heard.hpp"

namespace sledsong::testing {
namespace {

using ::testing::Each;
using ::testing::Field;
using ::testing::HasSubstr;

/// A digit for each chosen part, or the error.
std::string parts_for_list(std::string_view list) {
    const std::vector<Part> band{{.name = "Violin I", .track = 1, .channel = 0},
                                 {.name = "Violin II", .track = 1, .channel = 1},
                                 {.name = "Bass, fretless", .track = 2, .channel = 1},
                                 {.name = "Kit", .track = 4, .channel = 9, .drums = true}};
    const auto chosen = listen::choose_parts(band, list);
    if (!chosen) return chosen.error().message;
    std::string digits;
    for (std::size_t i = 0; i < band.size(); ++i) {
        if ((*chosen)[i]) digits += std::to_string(i + 1);
    }
    return digits;
}

TEST(ChosenParts, TakesNumbersAndRanges) {
    EXPECT_EQ(parts_for_list(""), "1234");
    EXPECT_EQ(parts_for_list("All"), "1234");
    EXPECT_EQ(parts_for_list("3"), "3");
    EXPECT_EQ(parts_for_list(" 4, 1 - 2,"), "124");
}

TEST(ChosenParts, TakesTracksChannelsAndDrums) {
    EXPECT_EQ(parts_for_list("track:2"), "12");
    EXPECT_EQ(parts_for_list("Track 3-5"), "34");
    EXPECT_EQ(parts_for_list("CHANNEL: 2"), "23");
    EXPECT_EQ(parts_for_list("Drums,1"), "14");
}

TEST(ChosenParts, PrefersAWholeNameToAPieceOfOne) {
    EXPECT_EQ(parts_for_list("violin i"), "1");
    EXPECT_EQ(parts_for_list("VIOLIN"), "12");
    EXPECT_EQ(parts_for_list("Bass, fretless"), "3");
}

TEST(ChosenParts, NamesWhatItCannotFind) {
    EXPECT_THAT(parts_for_list("2-5"), HasSubstr("there is no part 5; the song has 4"));
    EXPECT_THAT(parts_for_list("0"), HasSubstr("there is no part 0"));
    EXPECT_THAT(parts_for_list("track:1"), HasSubstr("track:1 has no notes"));
    EXPECT_THAT(parts_for_list("1,Tuba"), HasSubstr("no part is called \"Tuba\""));
}

TEST(ChosenParts, NoDrumsTakesThemFromTheRest) {
    EXPECT_EQ(parts_for_list("No-Drums"), "123");
    EXPECT_EQ(parts_for_list("no-drums, 3-4"), "3");
    EXPECT_EQ(parts_for_list("tune"), "123");
    EXPECT_EQ(parts_for_list("tune, drums"), "1234");
}

TEST(NotesToFollow, MayBeOnlyTheTune) {
    const Song song = project_song("tests/listen/tune-over-drums.mid");
    const std::vector<Note> tune = *listen::notes_to_follow(song, "tune");
    EXPECT_EQ(tune.size(), song.parts[0].note_count);
    EXPECT_THAT(tune, Each(Field(&Note::part, 0)));
    EXPECT_EQ(listen::notes_to_follow(song, "tune, drums")->size(),
              tune.size() + std::ranges::count_if(song.notes, &Note::drum));
}

TEST(NotesToFollow, LeaveOutAMutedPart) {
    const Song song = project_song("tests/listen/muted-part.mid");
    const std::vector<Note> notes = *listen::notes_to_follow(song, "");
    EXPECT_LT(notes.size(), song.notes.size());
    for (const Note& note : notes) EXPECT_NEAR(note.onset_seconds, std::round(note.onset_seconds), 1e-9);
}

TEST(NotesToFollow, LeaveOutVelocityOneButNotASwellFromNothing) {
    Song song = even_notes(4, 1);
    song.notes[0].velocity = 1;
    song.controls = {{0.9, 0xB0, 11, 0}, {2.05, 0xB0, 11, 40}};
    EXPECT_THAT(*listen::notes_to_follow(song, ""),
                ::testing::ElementsAre(Field(&Note::onset_seconds, 2), Field(&Note::onset_seconds, 3)));
}

TEST(NotesToFollow, AreAMutedPartIfItAloneIsAskedFor) {
    Song song = even_notes(4, 1);
    add_note(song, 0.5, 80, 1, add_part(song, "Guide"));
    EXPECT_EQ(listen::notes_to_follow(song, "guide")->size(), 1U);
}

TEST(NotesToFollow, AreNeverNone) {
    Song drums;
    add_note(drums, 0, 36, 80, add_part(drums, "Kit", true));
    EXPECT_THAT(listen::notes_to_follow(drums, "tune").error().message, HasSubstr("the song has no tune"));
    EXPECT_THAT(listen::notes_to_follow(drums, "no-drums").error().message, HasSubstr("leaves no notes"));
    EXPECT_EQ(listen::notes_to_follow({}, "").error().message, "the song has no notes");
}

}  // namespace
}  // namespace sledsong::testing
