#include <gmock/gmock.h>

#include "plan/rides.hpp"
#include "support/songs.hpp"

namespace sledsong::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Ridden ride_edited(const Song& song, const Edits& edits, const Settings& settings = {.beam = 3}) {
    return ride_as_set(song, settings, edits);
}

TEST(Edits, AnUntouchedDraftAsksForTheSameCues) {
    for (const OnNotes on_notes : {OnNotes::both, OnNotes::takeoffs}) {
        const Song song = random_song(5, 30);
        const Settings settings{.on_notes = on_notes, .beam = 3};
        const std::vector<DraftCue> draft = *draft_cues(song, settings);
        const Ridden edited = ride_edited(song, {.cues = draft}, settings);
        EXPECT_EQ(edited.track.choreography->edited_cues, draft);
        std::size_t made = 0;
        for (const DraftCue& cue : draft) {
            made += std::ranges::count(met(edited, cue.kind), frame_at(edited, cue.seconds));
        }
        EXPECT_GE(made, 0.9 * static_cast<double>(draft.size()));
        EXPECT_THAT(missed(edited), ElementsAre());
    }
}

TEST(Edits, HeLandsOnTheListedTimesAndNoOthers) {
    const std::vector<DraftCue> draft{{3.1}, {0}, {1}, {2.5, CueKind::takeoff}, {2}, {4}};
    const Ridden ridden = ride_edited(even_notes(10, 0.5), {.cues = draft});
    EXPECT_THAT(met(ridden), ElementsAre(70, 110, 150, 194, 230));
    EXPECT_THAT(met(ridden, CueKind::takeoff), ElementsAre(170));
}

TEST(Edits, AWantedMoveIsMadeOverTheLandingsInItsWay) {
    for (const CueKind move : {CueKind::loop, CueKind::flip, CueKind::arc, CueKind::tube}) {
        std::vector<DraftCue> draft(24);
        for (int i = 0; i < 24; ++i) draft[i].seconds = i * 0.5;
        draft[10].move = move;
        EXPECT_THAT(met(ride_edited(even_notes(48, 0.25), {.cues = draft}), move), ElementsAre(270)) << name_of(move);
    }
}

TEST(Edits, StrengthSetsTheJolt) {
    std::vector<DraftCue> draft(12);
    for (int i = 0; i < 12; ++i) draft[i] = {.seconds = i * 0.75, .strength = i % 2};
    const Ridden ridden = ride_edited(even_notes(12, 0.75), {.cues = draft});
    double surplus = 0;
    for (int i = 0; i < 12; ++i) {
        const auto step = [&](int frame) {
            return ridden.ride.frames[frame].centre - ridden.ride.frames[frame - 1].centre;
        };
        surplus += (i % 2 == 1 ? 1 : -1) * length(step(72 + 30 * i) - step(69 + 30 * i));
    }
    EXPECT_GT(surplus / 6, 0.3);
}

TEST(Edits, WhatNoRideCouldDoIsMissedAndWhatIsNotForTheSongIsRefused) {
    const Song song = even_notes(6, 0.5);
    const std::vector<DraftCue> draft{{0}, {1}, {1.05}, {.seconds = 2.5, .move = CueKind::loop}};
    const Ridden ridden = ride_edited(song, {.cues = draft});
    EXPECT_THAT(missed(ridden), ElementsAre(112));
    EXPECT_THAT(missed(ridden, CueKind::loop), Contains(170));

    const auto fault = [&](const std::vector<DraftCue>& cues) {
        return plan_track(song, {}, {.cues = cues}, {}).error().message;
    };
    EXPECT_THAT(fault({{600}}), HasSubstr("outside the song"));
    EXPECT_THAT(fault({{.seconds = 1, .rider = 1}}), HasSubstr("--riders"));
    EXPECT_THAT(fault({}), HasSubstr("no landing"));
}

TEST(Retake, KeepsTheRideUpToItsFrameBitForBit) {
    for (const int riders : {1, 2}) {
        const Song song = random_song(2, 30);
        const Ridden first = ride_edited(song, {}, {.riders = riders, .beam = 3});
        for (const int frame : {0, 500, 801}) {
            const Ridden second =
                ride_edited(song, {.retake = Retake{first.track, frame}}, {.riders = riders, .take = 2, .beam = 3});
            for (int i = 0; i <= frame; ++i) ASSERT_EQ(second.ride.frames[i].centre, first.ride.frames[i].centre) << i;
            EXPECT_NE(second.ride.frames.back().centre, first.ride.frames.back().centre);
            EXPECT_THAT(missed(second), ElementsAre());
        }
    }
}

TEST(Retake, RefusesARideToOtherMusic) {
    const Ridden other = ride_to(even_notes(6, 0.5, 0.3));
    EXPECT_FALSE(plan_track(even_notes(6, 0.5), {}, {.retake = Retake{other.track, 100}}, {}));
}

}  // namespace
}  // namespace sledsong::testing
