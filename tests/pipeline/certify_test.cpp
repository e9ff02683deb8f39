#include "pipeline/certify.hpp"

#include <gtest/gtest.h>

#include "pipeline/pitch_layers.hpp"
#include "support/hop.hpp"
#include "support/strokes.hpp"

namespace sledsong::pipeline {
namespace {

using testing::hop_landing;
using testing::hop_takeoff;

std::string failure_with(const Line& line) {
    Track track = testing::hop_track();
    track.lines.push_back(line);
    const Result<Track> planned = certify(track, {});
    if (planned) return "(certified)";
    EXPECT_EQ(planned.error().kind, Error::Kind::failed);
    return planned.error().message;
}

TEST(Certify, GivesTheTrackThatItsBytesHoldWithCuesInOrder) {
    const Result<Track> planned = certify(testing::hop_track(), {.cues = {hop_landing, hop_takeoff}});
    ASSERT_TRUE(planned);
    EXPECT_TRUE(*read_track(write_track(*planned)) == *planned);
    EXPECT_EQ(planned->choreography->cues, (std::vector{hop_takeoff, hop_landing}));
}

TEST(Certify, ReadsBackTheLastLinesOfALongTrackToo) {
    Track track = testing::hop_track();
    for (int id = 10; id < 41'000; ++id) track.lines.push_back({.id = id, .type = LineType::scenery, .to = {1, 1}});
    EXPECT_EQ(certify(track, {})->lines.size(), track.lines.size());
    track.lines.back().to.x = 2e8;
    EXPECT_FALSE(certify(track, {}));
}

TEST(Certify, PutsEachMetHitsStrokeOnItsPitchClassesLayer) {
    const Cue unmet{.frame = 89, .line = 3, .pitch = 64};
    const Track track = *certify(testing::hop_track(), {.cues = {hop_landing, unmet}});
    EXPECT_EQ(track.layers.at(track.lines[1].layer).name.substr(7), "D");
    EXPECT_EQ(track.lines[0].layer, 0);
    EXPECT_EQ(track.lines[2].layer, track.lines[1].layer);
}

TEST(ColourPads, PutsBoostOnALayerThatIsPaintedBeforeTheColours) {
    Track track = testing::held_note_track(2);
    colour_pads(track, track.choreography->cues);
    const auto layer_of = [&](const Line& line) { return std::ranges::find(track.layers, line.layer, &Layer::id); };
    for (const Line& line : track.lines)
        EXPECT_EQ(layer_of(line)->name.substr(7), line.type == LineType::red ? "Boost" : "D") << line.id;
    EXPECT_LT(layer_of(track.lines[1]), layer_of(track.lines[0]));
}

TEST(Certify, MovesAnUnmetCueToMissed) {
    const Cue unmet{.kind = CueKind::takeoff, .frame = 30};
    const Cue missed{.kind = CueKind::loop, .frame = 90, .end_frame = 120};
    const Track track = *certify(testing::hop_track(), {.cues = {unmet, hop_landing}, .missed = {missed}});
    EXPECT_EQ(track.choreography->cues, std::vector{hop_landing});
    EXPECT_EQ(track.choreography->missed, (std::vector{unmet, missed}));
}

TEST(Certify, TakesAnUnmetSetPiecesNameOffItsLandings) {
    Cue landing = hop_landing;
    landing.move = "flip";
    const auto move_with = [&](int frame, int end_frame) {
        const Cue flip{.kind = CueKind::flip, .frame = frame, .end_frame = end_frame};
        return certify(testing::hop_track(), {.cues = {flip, landing}})->choreography->cues.at(0).move;
    };
    EXPECT_EQ(move_with(30, landing.frame), "");
    EXPECT_EQ(move_with(landing.frame, 100), "flip");  // He came to it out of an earlier one.
}

TEST(Certify, RefusesACrash) { EXPECT_NE(failure_with(testing::hop_wall).find("crashes"), std::string::npos); }

TEST(Certify, RefusesWhatWouldRideDifferentlyElsewhere) {
    EXPECT_NE(failure_with({.id = 0, .from = {-90, 0}, .to = {-80, 0}}).find("id 0"), std::string::npos);
    EXPECT_NE(failure_with({.id = 1, .from = {-90, 0}, .to = {-80, 0}}).find("id 1"), std::string::npos);
}

}  // namespace
}  // namespace sledsong::pipeline
