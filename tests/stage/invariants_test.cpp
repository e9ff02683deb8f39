#include <cmath>
#include <utility>

#include "stage/figures/figure.hpp"
#include "stage/stagings.hpp"
#include "support/files.hpp"

namespace sledsong::testing {
namespace {

bool is_on_a_note(const Song& song, const Staging& staging, int frame) {
    constexpr double tolerance_seconds = 0.5 / frames_per_second + 1e-6;
    const double seconds = song_seconds(staging, frame);
    const auto note = std::ranges::lower_bound(song.notes, seconds - tolerance_seconds, {}, &Note::onset_seconds);
    return note != song.notes.end() && note->onset_seconds <= seconds + tolerance_seconds;
}

void expect_sound_hit(const Song& song, const Staging& staging, int index) {
    const Hit& hit = staging.hits[index];
    EXPECT_TRUE(!hit.on_note || is_on_a_note(song, staging, hit.frame));
    EXPECT_TRUE(hit.strength >= 0 && hit.strength <= 1 && hit.energy >= 0 && hit.energy <= 1);
    EXPECT_LE(std::abs(hit.step_semitones), 12);
    EXPECT_LE(hit.echo_frame, hit.frame);
}

void expect_sound_gap(const Song& song, const Staging& staging, const Settings& settings, const Hit& from,
                      const Hit& to) {
    EXPECT_GE(to.frame - from.frame, settings.min_gap_seconds * frames_per_second - 1e-6);
    if (!from.takeoff) return;
    EXPECT_TRUE(is_on_a_note(song, staging, from.takeoff->frame));
    EXPECT_GE(from.takeoff->frame - from.frame, 5);
    EXPECT_GE(to.frame - from.takeoff->frame, 7);
}

void expect_sound_placement(const Staging& staging, const Placement& placement, const Settings& settings) {
    SCOPED_TRACE(name_of(placement.kind));
    EXPECT_TRUE(settings.set_pieces.has(placement.kind));
    EXPECT_TRUE(!stage::figure_for(placement.kind).loops || settings.loops != Loops::off);
    EXPECT_TRUE(placement.size >= 0 && placement.size <= 1);
    ASSERT_GE(placement.marks.size(), 2U);
    int before = 0;
    for (const int mark : placement.marks) {
        EXPECT_LT(std::exchange(before, mark), mark);
        if (stage::figure_for(placement.kind).is_ground && placement.span().surrounds(mark)) continue;
        EXPECT_EQ(std::ranges::count(staging.hits, mark, &Hit::frame), 1) << mark;
    }
}

/// A set piece may lie over a figure, but neither over one of its own sort.
void expect_sound_placements(const Staging& staging, const Settings& settings) {
    int figures_end = 0;
    int set_pieces_end = 0;
    for (const Placement& placement : staging.placements) {
        expect_sound_placement(staging, placement, settings);
        int& end = stage::figure_for(placement.kind).fills_passage ? figures_end : set_pieces_end;
        EXPECT_GE(placement.span().first, std::exchange(end, placement.span().last)) << name_of(placement.kind);
    }
}

void expect_sound(const Song& song, const Staging& staging, const Settings& settings) {
    const int count = static_cast<int>(staging.hits.size());
    EXPECT_GE(staging.hits.front().frame, 70);
    EXPECT_FALSE(staging.hits.back().takeoff);
    EXPECT_LE(staging.hits.back().frame, staging.last_note_frame);
    for (int i = 0; i < count; ++i) expect_sound_hit(song, staging, i);
    const stage::Hits ridden = staging.hits_to_ride();
    for (std::size_t i = 1; i < ridden.size(); ++i) expect_sound_gap(song, staging, settings, ridden[i - 1], ridden[i]);
    expect_sound_placements(staging, settings);
}

/// The most music that goes by without a hit; a silence counts for half a second.
double longest_hole_seconds(const Song& song, const Staging& staging) {
    const std::vector<int> frames = ridden_frames(staging);
    auto next = frames.begin();
    double longest = 0;
    double hole = 0;
    for (std::size_t i = 1; i < song.notes.size(); ++i) {
        const double seconds = song.notes[i].onset_seconds;
        hole += std::min(0.5, seconds - song.notes[i - 1].onset_seconds);
        longest = std::max(longest, hole);
        for (; next != frames.end() && song_seconds(staging, *next) <= seconds + 0.0126; ++next) hole = 0;
    }
    return longest;
}

Settings random_settings(math::Random random) {
    const double rate = random.chance(0.7) ? random.between(0.3, 3) : random.between(3, 10);
    return {.landings_per_second = random.chance(0.5) ? 0 : rate,
            .min_gap_seconds = random.chance(0.7) ? random.between(0.1, 0.3) : random.between(0.3, 1),
            .excitement = random.share(),
            .loops = static_cast<Loops>(random.next() % 3),
            .set_pieces = random_set_pieces(random.branch(2)),
            .on_notes = static_cast<OnNotes>(random.next() % 3),
            .big_jumps = random.between(1, 4),
            .parts = random.chance(0.2) ? "drums" : "",
            .from_seconds = random.chance(0.3) ? random.between(0, 10) : 0,
            .gravity_only = random.chance(0.3)};
}

TEST(Stagings, AreSoundForRandomSongsAndSettings) {
    for (int seed = 1; seed <= 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const Song song = random_song(seed, 40 + seed % 40);
        const Settings settings = random_settings(math::Random(seed).branch(1));
        expect_sound(song, staging_for(song, settings), settings);
    }
}

void expect_possible_step(const stage::Guide& guide, const stage::Step& step, const Settings& settings) {
    SCOPED_TRACE(step.frame);
    EXPECT_TRUE(step.frames > 0 || &step == &guide.steps.back());
    EXPECT_GE(step.impact, -1e-6);
    EXPECT_TRUE(step.flight_frames >= 0 && step.flight_frames <= step.frames) << step.flight_frames;
    EXPECT_TRUE(std::isfinite(step.pad_slope + step.pad_speed + step.exit_slope + step.exit_speed + step.push));
    EXPECT_TRUE(!step.boost || !settings.gravity_only);
}

TEST(Guides, ArePossibleForRandomSongsAndSettings) {
    for (int seed = 1; seed <= 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const Settings settings = random_settings(math::Random(seed).branch(1));
        Staging staging = staging_for(random_song(seed, 40 + seed % 40), settings);
        const stage::Guide guide = stage::guide_for(staging, {.path = {Vec2{}}}, {settings, {}});
        int frame = guide.steps.at(0).frame;
        for (const stage::Step& step : guide.steps) {
            expect_possible_step(guide, step, settings);
            EXPECT_EQ(std::exchange(frame, step.frame + step.frames), step.frame);
        }
        const std::vector<int> hit_frames = hit_frames_of(guide);
        EXPECT_TRUE(std::ranges::includes(hit_frames, ridden_frames(staging)));
        double longest_move_px = 0;
        for (int i = 1; i <= hit_frames.back(); ++i)
            longest_move_px = std::max(longest_move_px, length(guide.path.at(i) - guide.path[i - 1]));
        // The search has the last word on his speed; this finds a break in the path.
        EXPECT_LE(longest_move_px, 1.25 * settings.speed_limit_px_per_frame);
    }
}

TEST(Guides, GoRightRoundEachLoop) {
    int loops = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        const Settings settings{.loops = Loops::force, .set_pieces = only({CueKind::loop})};
        Staging staging = staging_for(random_song(seed, 60), settings);
        const std::vector<Vec2> path = stage::guide_for(staging, {.path = {Vec2{}}}, {settings, {}}).path;
        const auto course = [&](int frame) { return math::angle_of(path.at(frame) - path.at(frame - 1)); };
        for (const Placement& loop : staging.placements) {
            double turned = 0;
            for (int frame = loop.span().first; frame < loop.span().last; ++frame)
                turned += math::wrapped(course(frame + 1) - course(frame));
            EXPECT_NEAR(std::abs(turned) / math::full_turn, 1, 0.35) << seed << " at " << loop.span().first;
            ++loops;
        }
    }
    EXPECT_GE(loops, 20);
}

TEST(Stagings, LeaveNoLongHoleInRandomSongs) {
    for (int seed = 1; seed <= 50; ++seed) {
        const Song song = random_song(seed, 60);
        EXPECT_LE(longest_hole_seconds(song, staging_for(song)), 3) << seed;
    }
}

TEST(Stagings, AreSoundForRealSongsAndLeaveNoLongHole) {
    SKIP_WITHOUT_TEST_DATA();
    for (const std::string folder : {"bench", "varied"}) {
        for (const auto& file : std::filesystem::directory_iterator(test_data() / "songs" / folder)) {
            SCOPED_TRACE(file.path().filename());
            Result<Song> song = read_midi(contents_of(file.path()));
            ASSERT_TRUE(song);
            // The few that last for half an hour would take longer than all the rest.
            std::erase_if(song->notes, [](const Note& note) { return note.onset_seconds > 600; });
            const Staging staging = staging_for(*song);
            expect_sound(*song, staging, {});
            if (folder != "bench") continue;
            EXPECT_LE(longest_hole_seconds(*song, staging), 3);
            EXPECT_NEAR(rate_of(staging_for(*song, {.landings_per_second = 1.5}), *song), 1.5, 0.05);
            EXPECT_GE(staging.placements.size(), 3U);
        }
    }
}

}  // namespace
}  // namespace sledsong::testing
