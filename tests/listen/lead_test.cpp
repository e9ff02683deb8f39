#include "listen/heard.hpp"
#include "listen/hindsight.hpp"
#include "listen/traits.hpp"
#include "listen/tune.hpp"

namespace sledsong::testing {
namespace {

using listen::Lead;

auto all_in_part(std::uint32_t part) {
    return ::testing::AllOf(::testing::Not(::testing::IsEmpty()),
                            ::testing::Each(::testing::Field(&listen::Chord::part, part)));
}

enum BandPart : std::uint32_t { band_kit, band_bass, band_descant, band_singer };

/// The drums begin, the bass joins at 4 s, and the singer at 8 s under a quick high figure. He rests from 24 to 32 s.
Song band_song() {
    Song song;
    add_part(song, "Kit", true);
    for (const char* name : {"One", "Two", "Three"}) add_part(song, name);
    for (int i = 0; i < 192; ++i) {
        add_note(song, i * 0.25, i % 2 == 0 ? 36 : 42, 100, band_kit);
        if (i >= 16 && i % 2 == 0) add_note(song, i * 0.25, 36 + i / 16 % 2 * 5, 90, band_bass);
        if (i >= 32) add_note(song, i * 0.25 + 0.125, 88 + i % 2 * 5, 70, band_descant);
    }
    for (const int seconds : {8, 12, 16, 20, 32, 36, 40, 44}) add_phrase(song, seconds, seconds, 67, band_singer);
    return song;
}

TEST(Tune, IsTheSingersUnderADescant) {
    const Song song = band_song();
    const auto tune = led_by(Lead::tune, heard_in(song));
    EXPECT_THAT(tune, all_in_part(band_singer));
    EXPECT_EQ(tune.size(), song.parts[band_singer].note_count);
}

TEST(Lead, PassesToTheDrumsTheBassOrARiffWhileTheTuneRests) {
    const listen::Listening heard = heard_in(band_song());
    const auto leads_between = [&](Lead lead, double from, double to) {
        return std::ranges::count_if(led_by(lead, heard),
                                     [&](const listen::Chord& c) { return c.seconds >= from && c.seconds < to; });
    };
    EXPECT_EQ(leads_between(Lead::drums, 0, 4), 8);  // The bass drum, and not the hi-hat.
    EXPECT_GE(leads_between(Lead::bass, 4, 8), 7);
    EXPECT_GE(leads_between(Lead::bass, 24, 32) + leads_between(Lead::riff, 24, 32), 12);
    for (const Lead other : {Lead::drums, Lead::bass, Lead::riff}) EXPECT_EQ(leads_between(other, 8, 23), 0);
}

/// Two parts that could each be the tune.
Song duet_song() {
    Song song;
    add_part(song, "One");
    add_part(song, "Two");
    for (int phrase = 0; phrase < 4; ++phrase) {
        add_phrase(song, 4 * phrase, phrase, 79, 0);
        add_phrase(song, 4 * phrase, phrase + 9, 64, 1);
    }
    return song;
}

TEST(Lead, LetsAHeldNoteOfTheTuneRing) {
    Song song = band_song();
    const auto is_last_before_rest = [](const Note& note) {
        return note.part == band_singer && note.onset_seconds < 24;
    };
    Note& held = *std::ranges::find_if(song.notes.rbegin(), song.notes.rend(), is_last_before_rest);
    held.duration_seconds = 1.9;
    const listen::Listening heard = heard_in(song);
    const auto next = std::ranges::find_if(heard.chords, [&](const listen::Chord& chord) {
        return chord.lead != Lead::none && chord.seconds > held.onset_seconds + 0.05;
    });
    EXPECT_NEAR(next->seconds - held.onset_seconds, 2.15, 0.3);
}

TEST(Tune, FollowsANameOrTheLyrics) {
    EXPECT_EQ(led_by(Lead::tune, heard_in(duet_song())).front().part, 0U);
    Song named = duet_song();
    named.parts[1].name = "Lead vocal";
    EXPECT_THAT(led_by(Lead::tune, heard_in(named)), all_in_part(1));

    Song sung = duet_song();
    for (const Note& note : sung.notes) {
        if (note.part == 1) sung.syllable_seconds.push_back(note.onset_seconds);
    }
    EXPECT_THAT(led_by(Lead::tune, heard_in(sung)), all_in_part(1));
}

TEST(Tune, TakesNoHintFromTheNameOfAnInstrument) {
    Song song = duet_song();
    song.parts[1].name = "Sawtooth Lead";
    song.parts[1].program = 81;
    EXPECT_EQ(led_by(Lead::tune, heard_in(song)).front().part, 0U);
}

TEST(Tune, IsFoundInOnePartOverBrokenChords) {
    Song song;
    for (int phrase = 0; phrase < 4; ++phrase) add_phrase(song, 4 * phrase + 0.02, phrase, 76);
    const std::vector<Note> written = song.notes;
    for (int i = 0; i < 120; ++i) add_note(song, i * 0.125, std::array{43, 50, 55, 50}[i % 4], 60);
    const auto tune = led_by(Lead::tune, heard_in(song));
    ASSERT_EQ(tune.size(), written.size());
    // The tune is a little behind the chords, and it is the tune's time that counts.
    for (std::size_t i = 0; i < tune.size(); ++i) EXPECT_EQ(tune[i].seconds, written[i].onset_seconds);
}

TEST(Tune, BeginsInTheBassOfMountainKing) {
    const auto tune = led_by(Lead::tune, heard_in(project_song("songs/mountain-king.mid")));
    std::vector<int> opening;
    for (const listen::Chord& chord : std::span(tune).first(7)) opening.push_back(chord.pitch);
    EXPECT_THAT(opening, ::testing::ElementsAre(47, 49, 50, 52, 54, 50, 54));
}

TEST(Tune, IsEveryNoteOfOneVoiceOrOfPlainFiguration) {
    for (const Song& song : {single_note(), even_notes(50, 0.05), project_song("songs/prelude-in-c.mid")}) {
        const listen::Listening heard = heard_in(song);
        EXPECT_EQ(led_by(Lead::tune, heard).size(), heard.chords.size());
    }
}

TEST(Tune, NetworksWereFittedOnAsManyFeaturesAsThereAre) {
    const auto fitted_count = [](const listen::Network& network) {
        return std::ranges::count_if(network.inputs,
                                     [](const auto& layer) { return layer != listen::Network::Layer{}; });
    };
    const Song song = single_note();
    const listen::Onsets onsets = listen::find_onsets(song.notes);
    const listen::Candidates candidates = listen::find_candidates(onsets);
    const listen::Metre metre = listen::find_metre(onsets, {});
    listen::Features features = listen::Traits(onsets, candidates, metre).of(candidates.all[0]);
    EXPECT_EQ(features.count(), fitted_count(listen::fitted_networks.first));
    listen::Hindsight(onsets, candidates, {1}).add_to(features, 0);
    EXPECT_EQ(features.count(), fitted_count(listen::fitted_networks.second));
}

TEST(Lead, HasEveryClosingChord) {
    Song song = band_song();
    for (const double seconds : {49.0, 49.5, 50.0, 51.0}) {
        for (const int pitch : {36, 43, 48}) add_note(song, seconds, pitch, 120, band_bass);
    }
    const listen::Listening heard = heard_in(song);
    for (const listen::Chord& chord : std::span(heard.chords).last(4)) EXPECT_NE(chord.lead, Lead::none);
}

}  // namespace
}  // namespace sledsong::testing
