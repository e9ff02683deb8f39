// What users have saved must open, whole, in every later release. Never remake these files.
#include <gtest/gtest.h>

#include "sledsong/verify.hpp"
#include "support/files.hpp"

namespace sledsong {
namespace {

TEST(SavedTrack, OfFormat1OpensWholeAndMeetsItsCues) {
    const Result<Track> track =
        read_track(testing::contents_of(testing::project_file("tests/ride/tracks/format-1.track.json")));
    ASSERT_TRUE(track);
    const Choreography& saved = track->choreography.value();
    EXPECT_EQ(saved.settings, (Settings{.landings_per_second = 1.5,
                                        .min_gap_seconds = 0.25,
                                        .excitement = 0.9,
                                        .speed = Speed::fast,
                                        .red_loops = false,
                                        .red_pads = false,
                                        .steepness_degrees = 52,
                                        .take = 3,
                                        .beam = 5,
                                        .parts = "1",
                                        .to_seconds = 6}));
    EXPECT_EQ(saved.edited_cues->at(2), (DraftCue{1.5, CueKind::landing, 0, 0.8, CueKind::flip}));
    EXPECT_EQ(saved.missed.size(), 2);

    const Report report = verify_track(*track);
    EXPECT_TRUE(report.passed());
    EXPECT_EQ(report.cues.size(), 6);
    EXPECT_EQ(report.riders.at(0).hashes.back(), 0x85284597U);
    EXPECT_TRUE(report.warnings.empty());
}

}  // namespace
}  // namespace sledsong
