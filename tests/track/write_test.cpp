#include <gmock/gmock.h>

#include <cmath>

#include "math/random.hpp"
#include "sledsong/track.hpp"

namespace sledsong {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Track full_track() {
    return {.label = "Für \"Elise\" \\ <b>\n\t\x01 🛷",
            .creator = "Sledsong",
            .description = "ends in a colon:",
            .script = "[",
            .duration_frames = 4800,
            .riders = {{{1, -2.25}, {0, 0}, Remount::never}, {{}, {3, 1}, Remount::version_1}, {}},
            .layers = {{0, "#000000Base Layer"}, {7, "#cc2200C", false}},
            .lines = {{9, LineType::plain, {-10, 12}, {40, 20}, true, false, true, 7},
                      {2, LineType::red, {0.1, 1e-7}, {1e6, 1.0 / 3}, false, true, false},
                      {.id = -3, .type = LineType::scenery, .to = {1, 1}, .width = 2.5}},
            .choreography = Choreography{
                .music_start_seconds = -1.352649,
                .settings = {.speed = Speed::fast, .red_pads = true, .take = 77, .parts = "1,Bass", .to_seconds = 30.5},
                .cues = {{.frame = 70, .line = 9, .pitch = 0, .move = "loop"},
                         {.kind = CueKind::takeoff, .rider = 1, .frame = 95, .pitch = 127}},
                .missed = {{.kind = CueKind::loop, .frame = 680, .end_frame = 760}}}};
}

void expect_round_trip(const Track& track) {
    const Result<Track> read = read_track(write_track(track));
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_TRUE(*read == track) << write_track(*read);
}

TEST(WriteTrack, KeepsTheChoiceOfSetPiecesAndNeverSpellsOutAll) {
    Track track{.choreography = Choreography{}};
    EXPECT_THAT(write_track(track), HasSubstr(R"("setPieces":"all")"));
    for (const CueKind kind : set_piece_kinds) {
        track.choreography->settings.set_pieces.set(kind, false);
        EXPECT_EQ(read_track(write_track(track))->choreography, track.choreography);
    }
    EXPECT_THAT(write_track(track), HasSubstr(R"("setPieces":"none")"));
}

TEST(WriteTrack, KeepsSectionsAndEveryKindOfCue) {
    Track track{.choreography = Choreography{.cues = {{.kind = CueKind::bump, .frame = 9, .line = 1}}}};
    EXPECT_EQ(write_track(track).find("sections"), std::string::npos);
    for (const CueKind kind : set_piece_kinds) track.choreography->cues.push_back({.kind = kind, .end_frame = 5});
    track.choreography->sections = {{40, "A"}, {900, "B"}};
    expect_round_trip(track);
    EXPECT_THAT(write_track(track), HasSubstr(R"({"frame":900,"label":"B"})"));
}

TEST(WriteTrack, ReadsBackTheSame) {
    expect_round_trip({});
    expect_round_trip(full_track());
}

TEST(WriteTrack, CoordinatesOfEverySizeReadBackToTheBit) {
    math::Random random(1);
    Track track;
    for (int id = 1; id <= 1000; ++id) {
        const auto any = [&] { return std::ldexp(random.wobble(), static_cast<int>(random.between(-60, 26))); };
        track.lines.push_back({.id = id, .type = LineType::scenery, .from = {any(), any()}, .to = {any(), any()}});
    }
    expect_round_trip(track);
}

// The version is text, the one rider is at `startPosition` with the usual velocity and no angle, the duration is a
// whole number, and a line has the three flags and neither `multiplier` nor `extended`.
TEST(WriteTrack, SpellsATrackAsEveryProgramReadsIt) {
    const Track track{.label = "Title",
                      .duration_frames = 4800,
                      .layers = {{0, "Base"}},
                      .lines = {{.id = 1, .type = LineType::red, .from = {-10, -0.0}, .to = {40, 0.1}}}};
    std::string bytes = write_track(track);
    std::erase(bytes, '\n');
    EXPECT_EQ(
        bytes,
        R"({"label":"Title","creator":"","description":"","duration":4800,"version":"6.2","audio":null,)"
        R"("startPosition":{"x":0,"y":0},)"
        R"("riders":[{"startPosition":{"x":0,"y":0},"startVelocity":{"x":0.4,"y":0},"remountable":1}],)"
        R"("layers":[{"id":0,"name":"Base","visible":true,"editable":true}],"script":"","bgR":244,"bgG":245,"bgB":249,)"
        R"("lines":[{"id":1,"type":1,"x1":-10,"y1":0,"x2":40,"y2":0.1,)"
        R"("flipped":false,"leftExtended":false,"rightExtended":false,"layer":0}]})");
}

TEST(WriteTrack, TellsTheDesktopProgramsOfTheFirstRidersStart) {
    EXPECT_THAT(write_track(full_track()), HasSubstr(R"("startPosition":{"x":1,"y":-2.25},"zeroStart":true)"));
}

TEST(WriteTrack, GivesSceneryAWidthEvenWhereItIsTheUsualOne) {
    EXPECT_THAT(write_track({.lines = {{.id = 1, .type = LineType::scenery}}}), HasSubstr(R"("width":1)"));
}

TEST(WriteTrack, EndsNoTextWithABackslash) {
    const std::string text = "C:\\";
    const std::string bytes =
        write_track({.label = text,
                     .creator = text,
                     .description = text,
                     .script = text,
                     .layers = {{0, text}},
                     .choreography = Choreography{.settings = {.parts = text}, .cues = {{.move = text}}}});
    EXPECT_THAT(bytes, Not(HasSubstr("\\\"")));
    EXPECT_EQ(read_track(bytes)->label, text + " ");
}

TEST(WriteTrack, WritesOnlyUtf8) { EXPECT_EQ(read_track(write_track({.label = "F\xFCr"}))->label, "F\uFFFDr"); }

}  // namespace
}  // namespace sledsong
