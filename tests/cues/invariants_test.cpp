#include <cmath>
#include <utility>

#include "cues/sheets.hpp"
#include "support/files.hpp"

namespace sledsong::testing {
namespace {

bool is_on_a_note(const Song& song, const CueSheet& sheet, int frame) {
    constexpr double tolerance_seconds = 0.5 / frames_per_second + 1e-6;
    const double seconds = song_seconds(sheet, frame);
    const auto note = std::ranges::lower_bound(song.notes, seconds - tolerance_seconds, {}, &Note::onset_seconds);
    return note != song.notes.end() && note->onset_seconds <= seconds + tolerance_seconds;
}

void expect_sound_landing(const Song& song, const CueSheet& sheet, int index) {
    const Landing& landing = sheet.landings[index];
    EXPECT_TRUE(!landing.on_note || is_on_a_note(song, sheet, landing.frame));
    EXPECT_TRUE(landing.strength >= 0 && landing.strength <= 1 && landing.energy >= 0 && landing.energy <= 1);
    EXPECT_LE(std::abs(landing.step_semitones), 12);
    EXPECT_LE(std::abs(landing.melody_semitones), 127);
    if (!landing.echo_of) return;
    ASSERT_TRUE(*landing.echo_of >= 0 && *landing.echo_of < index);
    EXPECT_EQ(sheet.landings[*landing.echo_of].pitch, landing.pitch);
}

void expect_sound_gap(const Song& song, const CueSheet& sheet, const Settings& settings, int index) {
    const Landing& from = sheet.landings[index];
    const Landing& to = sheet.landings[index + 1];
    if (index > 0 || from.on_note) {
        EXPECT_GE(to.frame - from.frame, settings.min_gap_seconds * frames_per_second - 1e-6);
    }
    if (!from.takeoff) return;
    const bool soft = settings.on_notes == OnNotes::takeoffs;
    EXPECT_TRUE(is_on_a_note(song, sheet, from.takeoff->frame));
    EXPECT_GE(from.takeoff->frame - from.frame, soft ? 5 : 6);
    EXPECT_GE(to.frame - from.takeoff->frame, soft ? 7 : 9);
    EXPECT_LE(to.frame - from.takeoff->frame, 56 * std::sqrt(settings.big_jumps));
}

void expect_sound_set_piece(const CueSheet& sheet, const cues::SetPiece& piece, const Settings& settings) {
    SCOPED_TRACE(static_cast<int>(piece.kind));
    EXPECT_TRUE(settings.set_pieces.has(piece.kind));
    EXPECT_TRUE(piece.kind != CueKind::loop || settings.loops != Loops::off);
    int before = piece.first;
    for (const int landing : piece.via) EXPECT_LT(std::exchange(before, landing), landing);
    EXPECT_LT(before, piece.last);
    const Landing& first = sheet.landings.at(piece.first);
    const Landing& last = sheet.landings.at(piece.last);
    EXPECT_TRUE(first.on_note && last.on_note);
    if (piece.takeoff) {
        EXPECT_TRUE(first.frame < piece.takeoff->frame && piece.takeoff->frame < last.frame);
    }
}

void expect_sound_set_pieces(const CueSheet& sheet, const Settings& settings) {
    int free_from = 0;
    for (const cues::SetPiece& piece : sheet.set_pieces) {
        expect_sound_set_piece(sheet, piece, settings);
        EXPECT_GE(piece.first, std::exchange(free_from, piece.last));
    }
}

void expect_sound(const Song& song, const CueSheet& sheet, const Settings& settings) {
    const int count = static_cast<int>(sheet.landings.size());
    EXPECT_EQ(sheet.landings.front().frame, 70);
    EXPECT_FALSE(sheet.landings.back().takeoff);
    EXPECT_LE(sheet.landings.back().frame, sheet.last_note_frame);
    for (int i = 0; i < count; ++i) expect_sound_landing(song, sheet, i);
    for (int i = 0; i + 1 < count; ++i) expect_sound_gap(song, sheet, settings, i);
    expect_sound_set_pieces(sheet, settings);
}

/// The most music that goes by without a landing; a silence counts for half a second.
double longest_hole_seconds(const Song& song, const CueSheet& sheet) {
    const std::vector<int> frames = ridden_frames(sheet);
    auto next = frames.begin();
    double longest = 0;
    double hole = 0;
    for (std::size_t i = 1; i < song.notes.size(); ++i) {
        const double seconds = song.notes[i].onset_seconds;
        hole += std::min(0.5, seconds - song.notes[i - 1].onset_seconds);
        longest = std::max(longest, hole);
        for (; next != frames.end() && song_seconds(sheet, *next) <= seconds + 0.0126; ++next) hole = 0;
    }
    return longest;
}

Settings random_settings(math::Random random) {
    return {.landings_per_second = random.chance(0.7) ? random.between(0.3, 3) : random.between(3, 10),
            .min_gap_seconds = random.chance(0.7) ? random.between(0.1, 0.3) : random.between(0.3, 1),
            .excitement = random.share(),
            .loops = static_cast<Loops>(random.next() % 3),
            .set_pieces = random_set_pieces(random.branch(2)),
            .on_notes = static_cast<OnNotes>(random.next() % 3),
            .big_jumps = random.between(1, 4),
            .parts = random.chance(0.2) ? "drums" : "",
            .from_seconds = random.chance(0.3) ? random.between(0, 10) : 0};
}

TEST(CueSheets, AreSoundForRandomSongsAndSettings) {
    for (int seed = 1; seed <= 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const Song song = random_song(seed, 40 + seed % 40);
        const Settings settings = random_settings(math::Random(seed).branch(1));
        expect_sound(song, sheet_for(song, settings), settings);
    }
}

TEST(CueSheets, LeaveNoLongHoleInRandomSongs) {
    for (int seed = 1; seed <= 50; ++seed) {
        const Song song = random_song(seed, 60);
        EXPECT_LE(longest_hole_seconds(song, sheet_for(song)), 3) << seed;
    }
}

TEST(CueSheets, AreSoundForRealSongsAndLeaveNoLongHole) {
    SKIP_WITHOUT_TEST_DATA();
    for (const std::string folder : {"bench", "varied"}) {
        for (const auto& file : std::filesystem::directory_iterator(test_data() / "songs" / folder)) {
            SCOPED_TRACE(file.path().filename());
            const Result<Song> song = read_midi(contents_of(file.path()));
            ASSERT_TRUE(song);
            const CueSheet sheet = sheet_for(*song);
            expect_sound(*song, sheet, {});
            EXPECT_LE(longest_hole_seconds(*song, sheet), 3);
            if (folder != "bench") continue;
            EXPECT_NEAR(rate_of(sheet, *song), 1.5, 0.03);
            EXPECT_GE(sheet.set_pieces.size(), 3U);
        }
    }
}

}  // namespace
}  // namespace sledsong::testing
