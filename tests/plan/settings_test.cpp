#include <gmock/gmock.h>

#include "plan/rides.hpp"
#include "ride/loops.hpp"
#include "settings/presets.hpp"

namespace sledsong::testing {
namespace {

using ::testing::AllOf;
using ::testing::Ge;
using ::testing::IsEmpty;
using ::testing::Le;

Song busy_tune() { return with_beats(even_notes(64, 0.125)); }
Song slow_tune() { return with_beats(even_notes(12, 1)); }

Song plunges() {
    Song song;
    for (int i = 0; i < 18; ++i) add_note(song, i * 1.5, 96 - 24 * (i % 3), 20 + 6 * i);
    return song;
}

/// Phrases, each followed by a quick scale that invites a loop.
Song tune_with_runs() {
    constexpr int phrases = 5;
    Song song;
    for (int phrase = 0; phrase < phrases; ++phrase) {
        const double start = phrase * 10;
        for (int i = 0; i < 14; ++i) add_note(song, start + i * 0.5, tune_pitch(i));
        for (int i = 0; i < 24; ++i) add_note(song, start + 7 + i * 0.125, 55 + i, 100);
    }
    for (int i = 0; i < 6; ++i) add_note(song, phrases * 10 + i * 0.5, tune_pitch(i));
    return with_beats(song);
}

int loops_ridden(const Ridden& ridden) {
    return ride::count_loops(ridden.ride.frames, 0, ridden.track.duration_frames);
}

TEST(Landings, AreOnEachNoteOfTheTuneUnlessARateIsGiven) {
    const Song song = with_beats(even_notes(48, 0.25));
    expect_hit_on_every_note(song, ride_to(song, {.set_pieces = no_set_pieces()}));
}

TEST(Landings, SetHowOftenHeLands) {
    for (const double rate : {0.7, 1.5, 3.0}) {
        const Ridden ridden = ride_to(busy_tune(), {.landings_per_second = rate, .set_pieces = no_set_pieces()});
        EXPECT_NEAR(met(ridden).size(), 8 * rate, 1 + 2 * rate);
    }
}

TEST(Landings, KeepUpWithARunFiveFramesApart) {
    const Song song = with_beats(even_notes(241, 0.125));
    const Ridden ridden = ride_as_set(song, {.landings_per_second = 8, .min_gap_seconds = 0.1});
    EXPECT_GE(met(ridden).size() / song.notes.back().onset_seconds, 7.6);
}

TEST(MinGap, KeepsLandingsApart) {
    for (const int frames : {10, 20, 40}) {
        const Ridden ridden = ride_to(
            busy_tune(), {.landings_per_second = 10, .min_gap_seconds = frames / 40.0, .set_pieces = no_set_pieces()});
        EXPECT_THAT(least_gap(met(ridden)), AllOf(Ge(frames), Le(frames + 5)));
    }
}

TEST(PitchHeight, LiftsHighNotesAboveLowOnes) {
    Song song;
    for (int i = 0; i < 17; ++i) add_note(song, i * 0.8, i % 2 == 0 ? 60 : 70);
    const auto lift_px = [&](double pitch_height_px) {
        const Ridden ridden = ride_to(song, {.pitch_height_px = pitch_height_px, .set_pieces = no_set_pieces()});
        const auto y = [&](int note) { return ridden.ride.frames.at(frame_at(ridden, note * 0.8)).centre.y; };
        double sum = 0;
        for (int high = 1; high < 16; high += 2) sum += (y(high - 1) + y(high + 1)) / 2 - y(high);
        return sum / 8;
    };
    EXPECT_GT(lift_px(8), lift_px(0) + 10);
}

TEST(Excitement, GivesMoreAirAndSpeedButTheSameLandings) {
    const Ridden low = ride_to(slow_tune(), {.excitement = 0, .set_pieces = no_set_pieces()});
    const Ridden high = ride_to(slow_tune(), {.excitement = 1, .set_pieces = no_set_pieces()});
    EXPECT_GT(air_share(high), air_share(low) + 0.05);
    EXPECT_GT(mean_speed(high), mean_speed(low));
    EXPECT_EQ(met(high).size(), met(low).size());
}

TEST(Speed, SetsHisPace) {
    const auto pace = [](Speed speed) {
        return mean_speed(ride_to(crescendo(20, 0.7), {.speed = speed, .set_pieces = no_set_pieces()}));
    };
    const double slow = pace(Speed::slow);
    const double normal = pace(Speed::normal);
    const double fast = pace(Speed::fast);
    EXPECT_THAT(slow, AllOf(Ge(3), Le(5.5)));
    EXPECT_THAT(normal, AllOf(Ge(slow + 0.7), Le(8.5)));
    EXPECT_THAT(fast, AllOf(Ge(normal + 0.7), Le(11)));
}

TEST(Loops, AreRiddenUnlessOff) {
    EXPECT_EQ(loops_ridden(ride_to(tune_with_runs(), {.loops = Loops::off})), 0);
    const Ridden music = ride_to(tune_with_runs(), {.loops = Loops::music});
    const Ridden forced = ride_to(tune_with_runs(), {.loops = Loops::force});
    EXPECT_GE(loops_ridden(music), 1);
    EXPECT_GE(loops_ridden(forced), loops_ridden(music));
}

TEST(GravityOnly, GivesNoRedLineAndStillLoops) {
    for (Settings settings : {Settings{.gravity_only = true}, Settings{.red_loops = false, .red_pads = false}}) {
        settings.landings_per_second = settings.gravity_only ? 1.5 : 0;
        settings.loops = Loops::force;
        const Ridden ridden = ride_to(tune_with_runs(), settings);
        EXPECT_THAT(lines_of(ridden, LineType::red), IsEmpty());
        // Without boost a loop cannot be made of notes, and it may not swallow the tune.
        EXPECT_TRUE(follows_the_tune(settings) || loops_ridden(ridden) >= 1);
        expect_whole_ride(tune_with_runs(), ridden);
    }
}

TEST(Loops, WhenForcedClearTimeForThemselves) {
    const Ridden ridden = ride_to(tune_with_runs(), {.landings_per_second = 3, .loops = Loops::force});
    EXPECT_GE(loops_ridden(ridden), 1);
    EXPECT_THAT(missed(ridden), IsEmpty());
}

TEST(RedLoops, PutRedLinesInLoopsAlone) {
    const Ridden ridden = ride_to(tune_with_runs(), {.speed = Speed::slow, .loops = Loops::force, .red_pads = false});
    EXPECT_GE(loops_ridden(ridden), 1);
    const std::vector<Line> red = lines_of(ridden, LineType::red);
    EXPECT_FALSE(red.empty());
    for (const Line& line : red) {
        EXPECT_TRUE(ridden.ride.first_touch_of(line.id) == nullptr || in_set_piece(ridden, line)) << line.id;
    }
}

TEST(RedPads, LetHimFollowARisingTuneAtSpeedWithLessFall) {
    Song song;
    for (int i = 0; i < 16; ++i) add_note(song, i * 0.7, 48 + 3 * i, 110);
    const auto fall_px = [](const Ridden& ridden) {
        const std::vector<int> landings = met(ridden);
        return ridden.ride.frames[landings.back()].centre.y - ridden.ride.frames[landings.front()].centre.y;
    };
    const Ridden plain =
        ride_to(song, {.speed = Speed::fast, .set_pieces = no_set_pieces(), .red_loops = false, .red_pads = false});
    const Ridden red = ride_to(song, {.speed = Speed::fast, .set_pieces = no_set_pieces(), .red_pads = true});
    EXPECT_THAT(lines_of(plain, LineType::red), IsEmpty());
    EXPECT_FALSE(lines_of(red, LineType::red).empty());
    EXPECT_LT(fall_px(red), fall_px(plain));
}

TEST(OnNotes, ChoosesBetweenLandingAndLeaving) {
    const auto ride_on = [](OnNotes on_notes) {
        const Song song = with_beats(even_notes(48, 0.25));
        return ride_to(song, {.landings_per_second = 1, .set_pieces = no_set_pieces(), .on_notes = on_notes});
    };
    const Ridden landings = ride_on(OnNotes::landings);
    EXPECT_GE(met(landings).size(), 9);
    EXPECT_THAT(met(landings, CueKind::takeoff), IsEmpty());

    const Ridden both = ride_on(OnNotes::both);
    EXPECT_GE(met(both).size(), 9);
    EXPECT_GE(met(both, CueKind::takeoff).size(), 2);

    const Ridden takeoffs = ride_on(OnNotes::takeoffs);
    EXPECT_LE(met(takeoffs).size(), 3);
    EXPECT_GE(met(takeoffs, CueKind::takeoff).size(), 7);
    for (const int frame : met(takeoffs, CueKind::takeoff)) {
        EXPECT_EQ((frame - frame_at(takeoffs, 0)) % 10, 0);
        EXPECT_TRUE(takeoffs.ride.frames[frame - 1].touching);
        EXPECT_FALSE(takeoffs.ride.frames[frame].touching);
    }
}

TEST(OnNotes, LeavesCloseNotesAsLandings) {
    const Settings settings{.landings_per_second = 10, .set_pieces = no_set_pieces(), .on_notes = OnNotes::takeoffs};
    EXPECT_GE(met(ride_to(even_notes(16, 0.3), settings)).size(), 14);
}

TEST(BigJumps, MakeTheTallestSetPieceTaller) {
    const auto tallest_px = [](double big_jumps) {
        return tallest_jump_px(ride_to(with_beats(crescendo(60, 0.5)),
                                       {.landings_per_second = 1, .loops = Loops::off, .big_jumps = big_jumps}));
    };
    EXPECT_GT(tallest_px(4), tallest_px(1) + 10);
}

TEST(BigJumps, MakeOrdinaryJumpsTaller) {
    const auto tallest_px = [](double big_jumps) {
        return tallest_jump_px(
            ride_to(with_beats(crescendo(60, 0.5)),
                    {.landings_per_second = 1, .set_pieces = no_set_pieces(), .big_jumps = big_jumps}));
    };
    EXPECT_GT(tallest_px(4), 1.4 * tallest_px(1));
}

TEST(Steepness, BoundsEveryLineOutsideSetPieces) {
    const auto steepest = [](double degrees, SetPieces pieces) {
        // Leaps of an octave between close notes ask for steep lines.
        Song song;
        for (int i = 0; i < 40; ++i) add_note(song, i * 0.4, 96 - 12 * std::abs(i % 8 - 4), 40 + 2 * i);
        const Settings settings{.pitch_height_px = 8,
                                .excitement = 1,
                                .speed = Speed::slow,
                                .set_pieces = pieces,
                                .steepness_degrees = degrees};
        return steepest_degrees(ride_to(song, settings));
    };
    EXPECT_LE(steepest(40, {}), 40.5);
    EXPECT_LE(steepest(40, no_set_pieces()), 40.5);
    EXPECT_THAT(steepest(80, no_set_pieces()), AllOf(Ge(42), Le(80.5)));
}

TEST(LineDetail, SetsTheLengthOfLinesInCurves) {
    const auto median_px = [](double detail_px) {
        std::vector<double> lengths;
        const Ridden ridden = ride_to(slow_tune(), {.set_pieces = no_set_pieces(), .line_detail_px = detail_px});
        for (const Line& line : lines_of(ridden, LineType::plain)) lengths.push_back(length(line.to - line.from));
        std::ranges::sort(lengths);
        return lengths.at(lengths.size() / 2);
    };
    const double fine_px = median_px(2);
    EXPECT_LE(fine_px, 2.01);
    EXPECT_THAT(median_px(16), AllOf(Ge(1.5 * fine_px), Le(16.01)));
}

TEST(SpeedLimit, CapsHisTopSpeed) {
    const auto top = [](double limit) {
        const Settings settings{.pitch_height_px = 8,
                                .excitement = 1,
                                .speed = Speed::fast,
                                .loops = Loops::off,
                                .big_jumps = 4,
                                .steepness_degrees = 80,
                                .speed_limit_px_per_frame = limit};
        return top_speed(ride_to(plunges(), settings));
    };
    EXPECT_LE(top(12), 12.2);
    EXPECT_THAT(top(30), AllOf(Ge(12.2), Le(30.2)));
}

TEST(Take, GivesAnotherRideToTheSameMusic) {
    const Song song = even_notes(8, 0.7);
    const Ridden first = ride_to(song, {.set_pieces = no_set_pieces(), .take = 1});
    const Ridden second = ride_to(song, {.set_pieces = no_set_pieces(), .take = 2});
    EXPECT_NE(first.ride.hashes, second.ride.hashes);
    expect_hit_on_every_note(song, first);
    expect_hit_on_every_note(song, second);
}

TEST(Beam, SearchesMoreWhenWiderAndLandsAtAnyWidth) {
    const Song song = even_notes(8, 0.7);
    const Ridden narrow = ride_as_set(song, {.set_pieces = no_set_pieces(), .beam = 1});
    const Ridden wide = ride_as_set(song, {.set_pieces = no_set_pieces(), .beam = 12});
    EXPECT_GT(wide.frames_simulated, 2 * narrow.frames_simulated);
    EXPECT_NE(wide.ride.hashes, narrow.ride.hashes);
    expect_hit_on_every_note(song, narrow);
    expect_hit_on_every_note(song, wide);
}

TEST(Parts, ChooseWhoseNotesHeLandsOn) {
    Song duet = even_notes(6, 1);
    const std::uint32_t flute = add_part(duet, "Flute");
    for (int i = 0; i < 6; ++i) add_note(duet, i + 0.5, 80, 80, flute);
    for (const auto& [part, first_seconds] : {std::pair{"Piano", 0.0}, std::pair{"Flute", 0.5}}) {
        expect_hit_on_every_note(even_notes(6, 1, first_seconds),
                                 ride_to(duet, {.set_pieces = no_set_pieces(), .parts = part}));
    }
}

TEST(Excerpt, IsRiddenAlone) {
    const Ridden ridden =
        ride_to(even_notes(90, 1), {.set_pieces = no_set_pieces(), .from_seconds = 39.5, .to_seconds = 45.5});
    expect_hit_on_every_note(even_notes(6, 1, 40), ridden);
    EXPECT_LT(ridden.track.duration_frames, 25 * frames_per_second);
}

TEST(Presets, CalmIsGentlerThanCrazy) {
    const Ridden calm = ride_to(tune_with_runs(), *settings::preset_named("calm"));
    const Ridden crazy = ride_to(tune_with_runs(), *settings::preset_named("crazy"));
    EXPECT_THAT(missed(calm), IsEmpty());
    EXPECT_THAT(missed(crazy), IsEmpty());
    EXPECT_LT(mean_speed(calm) + 1, mean_speed(crazy));
    // That tune leaves him no time to jump.
    const auto jump_px = [](std::string_view preset) {
        Settings settings = *settings::preset_named(preset);
        settings.set_pieces = only({CueKind::arc});
        return tallest_jump_px(ride_to(song_with_gap(2), settings));
    };
    EXPECT_LT(jump_px("calm") + 10, jump_px("crazy"));
    EXPECT_EQ(loops_ridden(calm), 0);
    EXPECT_GE(loops_ridden(crazy), 1);
}

TEST(Presets, EveryNoteLandsOnEveryNote) {
    const Song song = even_notes(24, 0.2);
    expect_hit_on_every_note(song, ride_to(song, *settings::preset_named("every-note")));
}

}  // namespace
}  // namespace sledsong::testing
