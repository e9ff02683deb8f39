#include <gmock/gmock.h>

#include "plan/planner.hpp"
#include "plan/rides.hpp"
#include "support/solo.hpp"

namespace sledsong::testing {
namespace {

class Making : public ::testing::TestWithParam<CueKind> {};

TEST_P(Making, PassesTheVerifierAndNamesItsHits) {
    const CueKind kind = GetParam();
    const Song song = song_inviting(kind);
    const Ridden ridden = ride_as_set(song, settings_inviting(kind));
    SCOPED_TRACE(ridden.explanation);
    expect_whole_ride(song, ridden);
    EXPECT_GT(met(ridden, kind).size(), missed(ridden, kind).size());

    const std::vector<Cue>& cues = ridden.track.choreography->cues;
    for (const Cue& cue : cues) {
        const bool within = std::ranges::any_of(
            cues, [&](const Cue& piece) { return piece.frame < cue.frame && cue.frame <= piece.end_frame; });
        if (!is_hit(cue.kind) || !within) continue;
        EXPECT_EQ(cue.move, name_of(kind)) << cue.frame;
    }
}

INSTANTIATE_TEST_SUITE_P(Kind, Making, ::testing::ValuesIn(set_piece_kinds), kind_name);

TEST(SetPiece, ThatCannotBeMadeLeavesNoHole) {
    const Settings settings{.landings_per_second = 10, .set_pieces = no_set_pieces(), .beam = 2};
    stage::Staging staging = *testing::stage_solo(even_notes(20, 0.3), settings);
    // Far too short a time for it.
    staging.placements = {{.kind = CueKind::flip, .marks = {142, 166}, .rests = {{142, 166}}, .asked = true}};
    const Result<plan::Plan> plan = plan::plan_ride({&staging, 1}, settings, {}, {});
    ASSERT_TRUE(plan) << plan.error().message;
    EXPECT_EQ(frames_of(plan->cues, CueKind::landing).size(), 20U);
    EXPECT_THAT(plan->missed, ::testing::ElementsAre(::testing::Field(&Cue::kind, CueKind::flip)));
}

TEST(Climax, IsFasterThanTheOpeningAndHasItsGreatChordStruck) {
    Song song = crescendo(160, 0.25);
    for (int voice = 0; voice < 6; ++voice) add_note(song, 40, 40 + 7 * voice, 127);
    const Ridden ridden = ride_to(song);
    const auto pace_from = [&](double seconds) {
        double sum = 0;
        for (int frame = frame_at(ridden, seconds); frame < frame_at(ridden, seconds + 8); ++frame)
            sum += speed_at(ridden, frame);
        return sum;
    };
    EXPECT_GT(pace_from(32), 1.3 * pace_from(0));
    EXPECT_THAT(met(ridden), ::testing::Contains(frame_at(ridden, 40)));
}

}  // namespace
}  // namespace sledsong::testing
