#include <gmock/gmock.h>

#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

using ::testing::MatchesRegex;

/// Such as "L70 s90 T100": landings on notes, soft landings and take-offs, with their frames.
std::string timeline_of(const Staging& staging) {
    std::string text;
    for (const Hit& hit : staging.hits) {
        text += (hit.on_note ? " L" : " s") + std::to_string(hit.frame);
        if (hit.takeoff) text += " T" + std::to_string(hit.takeoff->frame);
    }
    return text.substr(1);
}

Song notes_at(std::initializer_list<double> onsets_seconds) {
    Song song;
    for (const double seconds : onsets_seconds) add_note(song, seconds);
    return song;
}

TEST(Takeoffs, LeaveMostOfTheGapForTheFlight) {
    const Staging staging = staging_for(even_notes(11, 0.1), {.landings_per_second = 1, .min_gap_seconds = 1});
    EXPECT_THAT(timeline_of(staging), MatchesRegex("L70 T(78|82|86) L110"));
}

TEST(Takeoffs, ComeEarlierWithBigJumps) {
    const auto flight_frames = [](double big_jumps) {
        const Settings settings{.landings_per_second = 0.3, .set_pieces = no_set_pieces(), .big_jumps = big_jumps};
        const Staging staging = staging_for(with_beats(wandering_song(400, 0.125)), settings);
        int longest = 0;
        for (std::size_t i = 1; i < staging.hits.size(); ++i) {
            if (const auto& takeoff = staging.hits[i - 1].takeoff)
                longest = std::max(longest, staging.hits[i].frame - takeoff->frame);
        }
        return longest;
    };
    EXPECT_GT(flight_frames(4), flight_frames(1));
}

TEST(Takeoffs, GrowWithExcitementAndCanBeLeftOut) {
    const Song song = with_beats(wandering_song(400, 0.125));
    const auto count = [&](double excitement) {
        return takeoff_count(
            staging_for(song, {.landings_per_second = 1.5, .excitement = excitement, .set_pieces = no_set_pieces()}));
    };
    EXPECT_GT(count(1), count(0));
    EXPECT_EQ(takeoff_count(staging_for(song, {.landings_per_second = 1.5, .on_notes = OnNotes::landings})), 0);
}

TEST(TakeoffsOnNotes, HaveSoftLandingsBetweenThem) {
    const Staging staging =
        staging_for(even_notes(5, 1), {.set_pieces = no_set_pieces(), .on_notes = OnNotes::takeoffs});
    EXPECT_THAT(timeline_of(staging), MatchesRegex("L70 T110 s1[34][0-9] T150 s1[78][0-9] T190 L230"));
}

TEST(TakeoffsOnNotes, CloseNotesStayLandings) {
    const Song song = notes_at({0, 1, 2, 2.3, 3, 4});
    EXPECT_EQ(timeline_of(staging_for(song, {.set_pieces = no_set_pieces(), .on_notes = OnNotes::takeoffs})),
              "L70 T110 L150 L162 T190 L230");
}

TEST(TakeoffsOnNotes, HeDoesNotFlyThroughASilence) {
    const Song song = notes_at({0, 1, 11});
    const Staging staging = staging_for(song, {.set_pieces = no_set_pieces(), .on_notes = OnNotes::takeoffs});
    EXPECT_THAT(timeline_of(staging), MatchesRegex("L70 T110 s1[2-7][0-9] L510"));
}

}  // namespace
}  // namespace sledsong::testing
