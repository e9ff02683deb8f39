#include <gmock/gmock.h>

#include "cues/parts.hpp"
#include "cues/sheets.hpp"

namespace sledsong::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(RunUp, ASingleNoteIsLandedOnFrame70) {
    const CueSheet sheet = sheet_for(single_note(0.5));
    EXPECT_THAT(ridden_frames(sheet), ElementsAre(70));
    EXPECT_EQ(sheet.music_start_seconds, 1.25);
    EXPECT_EQ(sheet.last_note_frame, 70);
    EXPECT_EQ(sheet.landings[0].pitch, 60);
}

TEST(RunUp, ALongOpeningSilenceIsCut) {
    const CueSheet sheet = sheet_for(even_notes(3, 1, 10));
    EXPECT_EQ(sheet.music_start_seconds, -8.25);
    EXPECT_THAT(ridden_frames(sheet), ElementsAre(70, 110, 150));
}

TEST(RunUp, APartThatComesInLateDoesNotCutTheOthers) {
    Song song = even_notes(41, 0.5);
    const auto flute = add_part(song, "Flute");
    add_note(song, 10, 80, 80, flute);
    const CueSheet sheet = sheet_for(song, {.parts = "flute"});
    EXPECT_THAT(ridden_frames(sheet), ElementsAre(70, 470));
    EXPECT_FALSE(sheet.landings[0].on_note);
    EXPECT_EQ(sheet.landings[1].pitch, 80);
    EXPECT_EQ(sheet.last_note_frame, 870);
}

TEST(Excerpt, HoldsTheNotesOnBothOfItsEdges) {
    const CueSheet sheet = sheet_for(even_notes(20, 1), {.from_seconds = 5, .to_seconds = 8});
    EXPECT_EQ(sheet.music_start_seconds, -3.25);
    EXPECT_THAT(ridden_frames(sheet), ElementsAre(70, 110, 150, 190));
    EXPECT_EQ(sheet.last_note_frame, 190);
}

TEST(Refusals, NameTheirCause) {
    EXPECT_EQ(refusal_of({}, {}), "the song has no notes");
    EXPECT_THAT(refusal_of(even_notes(4, 1), {.from_seconds = 9}), HasSubstr("notes run from 0.00 to 3.00 s"));
    EXPECT_THAT(refusal_of(song_with_gap(5 * 3600), {}), HasSubstr("past the limit of 239"));
    EXPECT_EQ(refusal_of(song_with_gap(5 * 3600), {.to_seconds = 60}), "");

    Song duet = even_notes(10, 1);
    const auto flute = add_part(duet, "Flute");
    add_note(duet, 0, 80, 80, flute);
    EXPECT_THAT(refusal_of(duet, {.parts = "2", .from_seconds = 1}), HasSubstr("--parts have no notes"));
}

/// A digit for each chosen part, or the error.
std::string parts_chosen_by(std::string_view list) {
    const std::vector<Part> band{{.name = "Violin I", .track = 1, .channel = 0},
                                 {.name = "Violin II", .track = 1, .channel = 1},
                                 {.name = "Bass, fretless", .track = 2, .channel = 1},
                                 {.name = "Kit", .track = 4, .channel = 9, .drums = true}};
    const auto chosen = cues::choose_parts(band, list);
    if (!chosen) return chosen.error().message;
    std::string digits;
    for (std::size_t i = 0; i < band.size(); ++i) {
        if ((*chosen)[i]) digits += std::to_string(i + 1);
    }
    return digits;
}

TEST(PartList, TakesNumbersAndRanges) {
    EXPECT_EQ(parts_chosen_by(""), "1234");
    EXPECT_EQ(parts_chosen_by("All"), "1234");
    EXPECT_EQ(parts_chosen_by("3"), "3");
    EXPECT_EQ(parts_chosen_by(" 4, 1 - 2,"), "124");
}

TEST(PartList, TakesTracksChannelsAndDrums) {
    EXPECT_EQ(parts_chosen_by("track:2"), "12");
    EXPECT_EQ(parts_chosen_by("Track 3-5"), "34");
    EXPECT_EQ(parts_chosen_by("CHANNEL: 2"), "23");
    EXPECT_EQ(parts_chosen_by("Drums,1"), "14");
}

TEST(PartList, PrefersAWholeNameToAPieceOfOne) {
    EXPECT_EQ(parts_chosen_by("violin i"), "1");
    EXPECT_EQ(parts_chosen_by("VIOLIN"), "12");
    EXPECT_EQ(parts_chosen_by("Bass, fretless"), "3");
}

TEST(PartList, NamesWhatItCannotFind) {
    EXPECT_THAT(parts_chosen_by("2-5"), HasSubstr("there is no part 5; the song has 4"));
    EXPECT_THAT(parts_chosen_by("0"), HasSubstr("there is no part 0"));
    EXPECT_THAT(parts_chosen_by("track:1"), HasSubstr("track:1 has no notes"));
    EXPECT_THAT(parts_chosen_by("1,Tuba"), HasSubstr("no part is called \"Tuba\""));
}

}  // namespace
}  // namespace sledsong::testing
