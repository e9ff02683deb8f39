#include <gmock/gmock.h>

#include <set>

#include "stage/figures/figure.hpp"
#include "stage/stagings.hpp"

namespace sledsong::testing {
namespace {

/// Has something for every kind.
Song medley() { return random_song(3, 600); }

std::set<CueKind> kinds_in(const Staging& staging) {
    std::set<CueKind> kinds;
    for (const Placement& piece : staging.placements) kinds.insert(piece.kind);
    return kinds;
}

std::vector<double> loop_seconds(const Song& song, const Settings& settings) {
    const Staging staging = staging_for(song, settings);
    std::vector<double> seconds;
    for (const Placement& placement : staging.placements) {
        if (stage::figure_for(placement.kind).loops) seconds.push_back(song_seconds(staging, placement.span().first));
    }
    return seconds;
}

class AskingFor : public ::testing::TestWithParam<CueKind> {};

TEST_P(AskingFor, HappensInMusicThatInvitesIt) {
    const CueKind kind = GetParam();
    EXPECT_EQ(kinds_in(staging_for(song_inviting(kind), settings_inviting(kind))), std::set{kind});
}

TEST_P(AskingFor, StopsWhenItIsLeftOut) {
    Settings settings = settings_inviting(GetParam());
    settings.set_pieces = {};
    settings.set_pieces.set(GetParam(), false);
    const std::set<CueKind> kinds = kinds_in(staging_for(song_inviting(GetParam()), settings));
    EXPECT_FALSE(kinds.contains(GetParam()));
    EXPECT_FALSE(kinds.empty());
}

INSTANTIATE_TEST_SUITE_P(Kind, AskingFor, ::testing::ValuesIn(set_piece_kinds), kind_name);

TEST(SetPieces, ThatNeedAPauseTakeFewNotesOfATuneThatHasNone) {
    const Settings settings{.excitement = 1, .set_pieces = only({CueKind::slam, CueKind::fall, CueKind::hills})};
    const Staging staging = staging_for(even_notes(400, 0.25), settings);
    EXPECT_FALSE(kinds_in(staging).contains(CueKind::hills));
    EXPECT_GE(ridden_frames(staging).size(), 390U);
}

TEST(SetPieces, NeedNoBoostWhenGravityIsAll) {
    const std::set<CueKind> kinds = kinds_in(staging_for(medley(), {.gravity_only = true}));
    EXPECT_GE(kinds.size(), 4U);
    for (const CueKind kind : kinds) EXPECT_FALSE(stage::figure_for(kind).needs_boost) << name_of(kind);
}

TEST(Loops, GrowWithExcitementAndFollowTheirSetting) {
    const Song song = with_beats(even_notes(1200, 0.25));
    const auto count = [&](double excitement, Loops loops) {
        return loop_seconds(song, {.excitement = excitement, .loops = loops, .set_pieces = only({CueKind::loop})})
            .size();
    };
    EXPECT_EQ(count(1, Loops::off), 0U);
    EXPECT_GT(count(1, Loops::music), count(0.1, Loops::music));
    EXPECT_GT(count(0.5, Loops::force), count(0.5, Loops::music));
}

TEST(Loops, GoWhereTheEnergyIs) {
    const std::vector<double> seconds =
        loop_seconds(with_beats(crescendo(400, 0.25)), {.set_pieces = only({CueKind::loop})});
    EXPECT_GT(2 * std::ranges::count_if(seconds, [](double start) { return start > 50; }), std::ssize(seconds));
}

TEST(Loops, LeaveTheQuietestMusicCalm) {
    for (int take = 1; take <= 4; ++take)
        EXPECT_THAT(loop_seconds(with_beats(crescendo(400, 0.25)), {.take = take}), ::testing::Each(::testing::Gt(10)));
}

TEST(SetPieces, AreOfTheKindsThatArePicked) {
    EXPECT_GE(kinds_in(staging_for(medley())).size(), 8U);
    EXPECT_EQ(kinds_in(staging_for(medley(), {.set_pieces = only({CueKind::flip, CueKind::tube})})),
              (std::set{CueKind::flip, CueKind::tube}));
    EXPECT_THAT(staging_for(medley(), {.set_pieces = no_set_pieces()}).placements, ::testing::IsEmpty());
}

TEST(SetPieces, HaveNoLoopIfEitherSettingForbidsIt) {
    EXPECT_FALSE(kinds_in(staging_for(medley(), {.loops = Loops::off})).contains(CueKind::loop));
    const Settings forced{.loops = Loops::force, .set_pieces = only({CueKind::arc})};
    EXPECT_EQ(kinds_in(staging_for(medley(), forced)), std::set{CueKind::arc});
}

TEST(SetPieces, ComeMoreOftenWithExcitement) {
    const Song song = with_beats(wandering_song(2400, 0.125));
    const auto count = [&](double excitement) {
        const Staging staging = staging_for(song, {.landings_per_second = 1.5, .excitement = excitement});
        return std::ranges::count_if(staging.placements, [](const Placement& placement) {
            return !stage::figure_for(placement.kind).fills_passage;
        });
    };
    EXPECT_GT(count(0.5), 3 * count(0) / 2);
    EXPECT_GT(count(1), count(0.5));
}

/// Sections of 16 s, each a theme of its letter. B is louder, quicker and higher than A.
Song song_in_form(std::string_view form) {
    Song song;
    for (int section = 0; section < stage::count_of(form); ++section) {
        const bool is_a = form[section] == 'A';
        const int notes = is_a ? 32 : 64;
        for (int i = 0; i < notes * 15 / 16; ++i) {
            const int pitch = (is_a ? 55 : 72) + wandering_pitch(1000 * form[section] + i) % 12;
            add_note(song, 16 * (section + 1.0 * i / notes), pitch, is_a ? 60 : 100);
        }
    }
    return with_beats(std::move(song));
}

const Placement& figure_in_section(const Staging& staging, int section) {
    const int middle = 70 + (16 * section + 6) * frames_per_second;
    const auto found = std::ranges::find_if(staging.placements, [&](const Placement& placement) {
        return stage::figure_for(placement.kind).fills_passage && placement.span().holds(middle);
    });
    return staging.placements.at(found - staging.placements.begin());
}

TEST(Figures, ComeBackWithTheirSectionAndDifferBetweenUnlikeOnes) {
    for (int take = 1; take <= 4; ++take) {
        SCOPED_TRACE(take);
        const Staging staging = staging_for(song_in_form("ABABA"), {.take = take});
        for (const int section : {0, 1}) {
            EXPECT_EQ(figure_in_section(staging, section + 2).kind, figure_in_section(staging, section).kind);
            EXPECT_EQ(figure_in_section(staging, section + 2).form, figure_in_section(staging, section).form);
        }
        EXPECT_NE(figure_in_section(staging, 0).kind, figure_in_section(staging, 1).kind);
    }
}

TEST(Climax, LandsOnTheGreatestChord) {
    for (const double seconds : {25, 61}) {
        Song song = wandering_song(640, 0.125);
        for (Note& note : song.notes) note.velocity = std::abs(note.onset_seconds - seconds) < 5 ? 100 : 60;
        for (int voice = 0; voice < 6; ++voice) add_note(song, seconds, 50 + 7 * voice, 127);
        const Staging staging = staging_for(song, {.landings_per_second = 1.5});
        EXPECT_EQ(song_seconds(staging, staging.climax_frame), seconds);
        ASSERT_EQ(std::ranges::count(staging.placements, true, &Placement::climax), 1);
        const Placement& climax = *std::ranges::find(staging.placements, true, &Placement::climax);
        EXPECT_NEAR(song_seconds(staging, climax.span().last), seconds, 1);
    }
}

}  // namespace
}  // namespace sledsong::testing
