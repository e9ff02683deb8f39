#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sledsong/track.hpp"

namespace sledsong {
namespace {

using ::testing::HasSubstr;

/// Of a repeated key the last counts, so `members` may replace those here.
std::string track_with(std::string_view members, std::string_view lines = "") {
    return fmt::format(R"({{"version":"6.2","startPosition":{{"x":1,"y":2}},"lines":[{}]{}{}}})", lines,
                       members.empty() ? "" : ",", members);
}

std::string second_line_with(std::string_view members) {
    const std::string_view ends = R"("type":0,"x1":0,"y1":0,"x2":9,"y2":1)";
    return track_with("", fmt::format(R"({{"id":1,{0}}},{{"id":2,{0},{1}}})", ends, members));
}

std::string block_with(std::string_view members) {
    return track_with(fmt::format(R"("sledsong":{{"format":1,"musicStart":1.5,{}}})", members));
}

Track accepted(std::string_view bytes) {
    const Result<Track> track = read_track(bytes);
    EXPECT_TRUE(track) << track.error().message;
    return track ? *track : Track{};
}

std::string fault_in(std::string_view bytes) {
    const Result<Track> track = read_track(bytes);
    return track ? "(accepted)" : track.error().message;
}

TEST(ReadTrack, AFileWithoutRidersHasOneWhoNeverRemounts) {
    EXPECT_EQ(accepted(track_with("")).riders, (std::vector<RiderStart>{{{1, 2}, {0.4, 0}, Remount::never}}));
    EXPECT_EQ(accepted(track_with(R"("zeroStart":true)")).riders.at(0).velocity, Vec2{});
}

TEST(ReadTrack, RoundsTheDurationUp) { EXPECT_EQ(accepted(track_with(R"("duration":40.2)")).duration_frames, 41); }

TEST(ReadTrack, TakesTheOlderSpellingsOfALine) {
    const Line line = accepted(second_line_with(R"("flipped":1,"leftExtended":true,"extended":2)")).lines.at(1);
    EXPECT_TRUE(line.flipped);
    EXPECT_FALSE(line.from_extended);
    EXPECT_TRUE(line.to_extended);
    EXPECT_TRUE(accepted(second_line_with(R"("leftExtended":1,"extended":0)")).lines.at(1).from_extended);
    EXPECT_EQ(accepted(second_line_with(R"("type":5)")).lines.at(1).type, LineType::scenery);
}

TEST(ReadTrack, IgnoresWhatEditorsAndOtherProgramsAdd) {
    const Track plain = accepted(track_with(""));
    EXPECT_TRUE(accepted("\xEF\xBB\xBF\r\n" + track_with("") + "\r\n\r\n") == plain);
    EXPECT_TRUE(accepted(track_with(R"("label":null,"linesArray":[])")) == plain);
}

TEST(ReadTrack, TakesASettingsWordInAnyLetterCase) {
    const Track track = accepted(block_with(R"("settings":{"speed":" FAST ","parts":"Bass"})"));
    EXPECT_EQ(track.choreography.value().settings, (Settings{.speed = Speed::fast, .parts = "Bass"}));
}

TEST(ReadTrack, PassesOverALaterVersionsSettingsAndCues) {
    const Track track = accepted(
        block_with(R"("settings":{"tubes":2,"take":4},"cues":[{"kind":"wheelie"},{"kind":"takeoff","frame":9}])"));
    EXPECT_TRUE(track.choreography == (Choreography{.music_start_seconds = 1.5,
                                                    .settings = {.take = 4},
                                                    .cues = {{.kind = CueKind::takeoff, .frame = 9}},
                                                    .unknown_cues = 1}));
}

TEST(ReadTrack, GuessesTheProgramAndLoadsMultipliersAsItWould) {
    const auto ridden_as = [](std::string_view members) {
        const Track track = accepted(track_with(members));
        return fmt::format("{} x{}", physics_of(track), track.lines.at(0).multiplier);
    };
    const std::string row = R"("lines":null,"linesArray":[[1,7,0,0,9,1,3,true,-1,null,2]])";
    const auto rows_with = [&](std::string_view members) {
        const Track track =
            accepted(fmt::format(R"({{"version":"6.1","startPosition":{{"x":0,"y":0}},{}{}}})", row, members));
        return fmt::format("{} x{}", physics_of(track), track.lines.at(0).multiplier);
    };
    EXPECT_EQ(rows_with(""), "web,6.1,no-remount x1");
    EXPECT_EQ(rows_with(R"(,"startZoom":4)"), "lra,6.1,no-remount x1");
    EXPECT_EQ(rows_with(R"(,"startZoom":4,"yGravity":1)"), "desktop,6.1,remount x2");
    EXPECT_EQ(ridden_as(R"("sledsongPhysics":"LRO remount-1","linesArray":[[1,7,0,0,9,1,0,0,0,0,0]])"),
              "desktop,6.2,remount-1 x0");
    EXPECT_EQ(accepted(track_with(R"("yGravity":0.1)")).rules.gravity.y, 0.1F);
}

TEST(ReadTrack, TakesRowsPackedOrPlain) {
    const std::vector<Line> lines{{.id = 1, .to = {9, 1}, .flipped = true, .to_extended = true},
                                  {.id = -1, .type = LineType::scenery, .from = {9, 1}, .to = {9, 9}}};
    EXPECT_EQ(accepted(track_with(R"("linesArray":[[0,1,0,0,9,1,2,1],[2,-1,9,1,9,9]])")).lines, lines);
    const std::string packed = "NrAMBoEZwiE4rgExQLrmCgtNBvxyqpA=";
    const auto packed_as = [](std::string_view text) {
        return track_with(fmt::format(R"("linesArrayCompressed":"{}")", text));
    };
    EXPECT_EQ(accepted(packed_as(packed)).lines, lines);
    EXPECT_THAT(fault_in(packed_as(packed.substr(0, 20))), HasSubstr("linesArrayCompressed is damaged or cut short"));
    EXPECT_EQ(fault_in(track_with(R"("linesArray":[[0,1,0,"0",9,1]])")),
              R"(linesArray[0][3] must be a number, not "0")");
}

TEST(ReadTrack, KeepsTheLastOfTwoLinesWithOneIdAsLineriderComDoes) {
    const Track track = accepted(second_line_with(R"("id":1,"x2":5)"));
    ASSERT_EQ(track.lines.size(), 1);
    EXPECT_EQ(track.lines[0].to.x, 5);
    EXPECT_THAT(track.warnings.at(0), HasSubstr("repeat an id"));
}

TEST(BadTrack, NamesThePlaceOfAWrongValue) {
    EXPECT_EQ(fault_in(second_line_with(R"("x1":"3")")), R"(lines[1].x1 must be a number, not "3")");
    EXPECT_EQ(fault_in(second_line_with(R"("id":2.5)")), "lines[1].id must be a whole number, not 2.5");
    EXPECT_EQ(fault_in(second_line_with(R"("flipped":2)")), "lines[1].flipped must be true or false, not 2");
    EXPECT_EQ(fault_in(track_with("", R"({"id":1,"type":0})")), "lines[0].x1 is missing");
    EXPECT_EQ(fault_in(track_with("", "7")), "lines[0] must be an object, not 7");
    EXPECT_EQ(fault_in(track_with(R"("riders":[{}])")), "riders[0].startPosition is missing");
    EXPECT_EQ(fault_in(block_with(R"("cues":[{"kind":"landing"}])")), "sledsong.cues[0].frame is missing");
    EXPECT_EQ(fault_in(block_with(R"("settings":{"landings":11})")),
              "sledsong.settings.landings must be tune (0), or a number from 0.3 to 10, not 11");
    EXPECT_EQ(fault_in("[]"), "a track must be an object, not a list");
    EXPECT_EQ(fault_in(R"({"version":"6.2"})"), "lines is missing");
}

TEST(BadTrack, NamesThePlaceOfBrokenJson) {
    EXPECT_EQ(fault_in("{\"lines\":[\n{\"x1\":oops"),
              R"(not valid JSON: unexpected "oops" (lines[0].x1, line 2, column 7))");
    EXPECT_THAT(fault_in(track_with(R"("duration":NaN,"label":"")")), HasSubstr(R"(unexpected "NaN" (duration)"));
    EXPECT_THAT(fault_in("```json\n" + track_with("")), HasSubstr(R"(unexpected "```json" (line 1)"));
    EXPECT_THAT(fault_in("// Mine\n" + track_with("")), HasSubstr("a comment (line 1"));
    EXPECT_THAT(fault_in(track_with("\"duration\":1,\n")), HasSubstr("a comma before a closing bracket (line 2"));
    EXPECT_THAT(fault_in(second_line_with(R"("y2":1e999)")), HasSubstr("1e999 is not a finite number (lines[1].y2"));
    EXPECT_THAT(fault_in(track_with("\"label\":\"F\xFCr\"")), HasSubstr("not UTF-8 (label"));
}

TEST(BadTrack, IsRefusedWhereverItIsCutShort) {
    const std::string whole = second_line_with(R"("flipped":true)");
    for (std::size_t size = 1; size < whole.size(); ++size) {
        EXPECT_THAT(fault_in(whole.substr(0, size)), HasSubstr("cut short")) << size;
    }
}

TEST(BadTrack, IsRefusedWhereProgramsWouldDisagree) {
    EXPECT_EQ(fault_in(track_with(R"("startZoom":4,"linesArray":[[0,1,0,0,9,1],[0,1,0,0,9,2]])")),
              "two lines have the id 1");
    EXPECT_EQ(fault_in(track_with(R"("lines":[])")), "lines is given twice");
}

TEST(BadTrack, SaysWhatElseTheFileIs) {
    EXPECT_EQ(fault_in(""), "the file is empty");
    EXPECT_THAT(fault_in("MThd"), HasSubstr("MIDI"));
    EXPECT_THAT(fault_in({"\0\xBF", 2}), HasSubstr("Flash .sol"));
    EXPECT_THAT(fault_in("\xFF\xFE{"), HasSubstr("UTF-16"));
}

TEST(BadTrack, IsRefusedRatherThanRiddenWrongly) {
    EXPECT_THAT(fault_in(track_with(R"("version":"6.7")")), HasSubstr("version must be"));
    EXPECT_THAT(fault_in(track_with(R"("sledsongPhysics":"flash")")), HasSubstr("sledsongPhysics must be"));
    EXPECT_THAT(fault_in(block_with(R"("format":2)")), HasSubstr("sledsong.format is 2"));
}

TEST(BadTrack, IsRefusedPastALimit) {
    EXPECT_THAT(fault_in(track_with(R"("duration":576001)")), HasSubstr("duration must be from 0 to 576000"));
    EXPECT_THAT(fault_in(second_line_with(R"("x2":2e8)")), HasSubstr("lines[1].x2 must be from"));
    EXPECT_THAT(fault_in(second_line_with(R"("x2":6e7)")), HasSubstr("solid lines add up"));
    EXPECT_THAT(fault_in(std::string(100'000, '[')), HasSubstr("nested over 32 deep"));
    EXPECT_THAT(fault_in(write_track({.riders = std::vector<RiderStart>(65)})), HasSubstr("over 64 riders"));
    EXPECT_THAT(fault_in(write_track({.duration_frames = 500'000, .riders = std::vector<RiderStart>(5)})),
                HasSubstr("times the number of riders"));
    std::string rows = "[0,0,0,0,1,1]";
    for (int id = 1; id <= 20'000; ++id) rows += fmt::format(",[0,{},0,0,1,1]", id);
    EXPECT_THAT(fault_in(track_with(fmt::format(R"("linesArray":[{}])", rows))), HasSubstr("a cell of its grid"));
}

}  // namespace
}  // namespace sledsong
