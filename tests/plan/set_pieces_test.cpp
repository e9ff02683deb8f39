#include <gmock/gmock.h>

#include "plan/planner.hpp"
#include "plan/rides.hpp"

namespace sledsong::testing {
namespace {

class Making : public ::testing::TestWithParam<CueKind> {};

TEST_P(Making, PassesTheVerifierAndNamesItsLandings) {
    const CueKind kind = GetParam();
    const Song song = song_inviting(kind);
    // The song has room for only one zigzag, which a narrow beam may miss.
    const int beam = kind == CueKind::zigzag ? Settings{}.beam : 2;
    const Ridden ridden = ride_as_set(song, {.excitement = 1, .set_pieces = only({kind}), .beam = beam});
    expect_whole_ride(song, ridden);
    EXPECT_GT(met(ridden, kind).size(), missed(ridden, kind).size());

    const std::vector<Cue>& cues = ridden.track.choreography->cues;
    for (const Cue& cue : cues) {
        if (cue.kind != CueKind::landing) continue;
        const bool within = std::ranges::any_of(
            cues, [&](const Cue& piece) { return piece.frame < cue.frame && cue.frame <= piece.end_frame; });
        EXPECT_EQ(cue.move, within ? name_of(kind) : "") << cue.frame;
    }
}

INSTANTIATE_TEST_SUITE_P(Kind, Making, ::testing::ValuesIn(set_piece_kinds), kind_name);

TEST(SetPiece, ThatCannotBeMadeLeavesNoHole) {
    const Settings settings{.landings_per_second = 10, .set_pieces = no_set_pieces(), .beam = 2};
    cues::CueSheet sheet = *cues::write_cue_sheet(even_notes(20, 0.3), settings);
    // Far too short a time for either.
    sheet.set_pieces = {{.kind = CueKind::loop, .first = 6, .last = 8},
                        {.kind = CueKind::arc, .first = 12, .last = 14}};
    const Result<plan::Plan> plan = plan::plan_ride({&sheet, 1}, settings, {});
    ASSERT_TRUE(plan) << plan.error().message;
    EXPECT_EQ(frames_of(plan->cues, CueKind::landing).size(), 20U);
    using ::testing::Field;
    EXPECT_THAT(plan->missed,
                ::testing::ElementsAre(Field(&Cue::kind, CueKind::loop), Field(&Cue::kind, CueKind::arc)));
}

TEST(Climax, IsATallFlightOntoTheGreatestChord) {
    Song song = even_notes(320, 0.125);
    for (int voice = 0; voice < 6; ++voice) add_note(song, 30, 40 + 7 * voice, 127);
    const Ridden ridden = ride_to(song);
    const std::vector<Flight> flights = flights_of(ridden);
    const auto climax = std::ranges::find(flights, frame_at(ridden, 30), &Flight::landing_frame);
    ASSERT_NE(climax, flights.end());
    EXPECT_GT(climax->rise_px, 34);
}

}  // namespace
}  // namespace sledsong::testing
