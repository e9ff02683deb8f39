#include <gmock/gmock.h>

#include "stage/guide/chain_fit.hpp"
#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;

void add_held_note(Song& song, double seconds, double held_seconds, int pitch) {
    add_note(song, seconds, pitch, 100);
    song.notes.back().duration_seconds = held_seconds;
}

/// The frames that he spends on the line of a hit. Hit 0 is his start.
double frames_on_line(const stage::Guide& guide, int hit) {
    double frames = 0;
    for (auto step = std::ranges::find(guide.steps, hit, &stage::Step::hit); step != guide.steps.end(); ++step) {
        if (step->hit > hit) break;
        frames += step->contact_frames();
    }
    return frames;
}

TEST(Guide, GivesTheFifthThreeShortHitsAndALongSlide) {
    Song song;
    for (int call = 0; call < 4; ++call) {
        for (int i = 0; i < 3; ++i) add_held_note(song, 3 * call + 0.25 * i, 0.2, 67 - 2 * (call % 2));
        add_held_note(song, 3 * call + 0.75, 2, 63 - call % 2);
    }
    const stage::Guide guide = guide_of(staging_for(song));
    ASSERT_EQ(hit_frames_of(guide).size(), 17U);
    for (const int first : {1, 5}) {
        for (int hit = first; hit < first + 3; ++hit) EXPECT_LE(frames_on_line(guide, hit), 7) << hit;
        EXPECT_GE(frames_on_line(guide, first + 3), 50);
    }
}

TEST(Guide, SlidesAHeldNoteAndFliesARest) {
    Song song;
    for (int i = 0; i < 16; ++i) add_held_note(song, i, i % 2 == 0 ? 1 : 0.1, tune_pitch(i));
    const Settings settings{.set_pieces = no_set_pieces()};
    const stage::Guide guide = guide_of(staging_for(song, settings), settings);
    ASSERT_EQ(hit_frames_of(guide).size(), 17U);
    for (int held = 3; held < 15; held += 2) {
        EXPECT_GE(frames_on_line(guide, held), 26) << held;
        EXPECT_LE(frames_on_line(guide, held + 1), 20) << held;
    }
}

TEST(Guide, ClimbsWithARisingRun) {
    constexpr int run_notes = 12;
    Song song;
    for (int i = 0; i <= 6 * run_notes; ++i)
        add_note(song, i * 0.25, 80 - 2 * std::abs(i % (2 * run_notes) - run_notes));
    const Settings settings{.set_pieces = no_set_pieces()};
    const stage::Guide guide = guide_of(staging_for(song, settings), settings);
    const auto height_px = [&](int run) { return -guide.path.at(70 + 10 * run_notes * run).y; };
    for (const int run : {2, 4}) {
        const double rising_px = height_px(run + 1) - height_px(run);
        const double falling_px = height_px(run + 2) - height_px(run + 1);
        EXPECT_GT(rising_px, 50) << run;
        EXPECT_LT(falling_px, -50) << run;
    }
}

TEST(Guide, SlidesANoteThatIsLongOnlyBesideItsNeighbours) {
    Song song;
    for (int call = 0; call < 6; ++call) {
        for (int i = 0; i < 3; ++i) add_held_note(song, 1.05 * call + 0.15 * i, 0.1, 67);
        add_held_note(song, 1.05 * call + 0.45, 0.55, 63);
    }
    const Settings settings{.set_pieces = no_set_pieces()};
    const stage::Guide guide = guide_of(staging_for(song, settings), settings);
    ASSERT_EQ(hit_frames_of(guide).size(), 25U);
    for (const int hit : {4, 8, 12}) EXPECT_GE(frames_on_line(guide, hit), 16) << hit;
}

TEST(Guide, LevelsOutOfAClimbByTheLastHit) {
    const Settings settings{.excitement = 1, .set_pieces = only({CueKind::climb})};
    const stage::Guide guide = guide_of(staging_for(even_notes(60, 0.25), settings), settings);
    for (const stage::Step& step : guide.steps) {
        EXPECT_TRUE(step.frame < hit_frames_of(guide).back() || step.exit_slope > -math::radians(50)) << step.frame;
    }
    EXPECT_LT(length(guide.steps.back().arrival), 3);
}

TEST(ChainFit, MeetsItsTargetsWhereNothingElseIsAsked) {
    const std::vector<stage::Link> links{
        {.target = 3}, {.target = -1}, {.target = 8, .most_change = 0, .joined = false}};
    EXPECT_THAT(stage::fit_chain(links, 200),
                ElementsAre(DoubleNear(3, 0.01), DoubleNear(-1, 0.01), DoubleNear(8, 0.01)));
    EXPECT_THAT(stage::fit_chain(std::span(links).first(1), 200), ElementsAre(DoubleNear(3, 0.01)));
}

TEST(ChainFit, SharesAMissByWeight) {
    const std::vector<stage::Link> links{{.target = 0, .weight = 3}, {.target = 5, .most_change = 1}};
    EXPECT_THAT(stage::fit_chain(links, 200), ElementsAre(DoubleNear(1, 0.05), DoubleNear(2, 0.05)));
}

TEST(ChainFit, KeepsItsBounds) {
    for (int seed = 1; seed <= 50 && !HasFailure(); ++seed) {
        math::Random random(seed);
        std::vector<stage::Link> links(1 + seed);
        for (stage::Link& link : links) {
            link = {.target = random.wobble(),
                    .weight = random.between(1, 20),
                    .change_weight = random.between(0, 30),
                    .least_change = random.between(-0.3, 0),
                    .most_change = random.between(0, 0.3)};
        }
        const std::vector<double> values = stage::fit_chain(links, 200);
        ASSERT_EQ(values.size(), links.size());
        for (std::size_t i = 1; i < links.size(); ++i) {
            const double change = values[i] - values[i - 1];
            EXPECT_NEAR(change, std::clamp(change, links[i].least_change, links[i].most_change), 0.02) << seed;
        }
    }
}

}  // namespace
}  // namespace sledsong::testing
