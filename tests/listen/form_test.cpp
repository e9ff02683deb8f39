#include "listen/heard.hpp"

namespace sledsong::testing {
namespace {

/// A phrase every four seconds: the same letter is the same tune, and a capital a fourth higher.
Song song_of_phrases(std::string_view letters) {
    Song song;
    double seconds = 0;
    for (const char letter : letters) {
        add_phrase(song, seconds, letter | ' ', letter < 'a' ? 77 : 72);
        seconds += 4;
    }
    return song;
}

/// A letter for each phrase, in order of first hearing.
std::string phrase_letters(const listen::Listening& heard) {
    std::string letters;
    char next = 'a';
    for (const listen::Phrase& phrase : heard.phrases) letters += phrase.echo_of ? letters[*phrase.echo_of] : next++;
    return letters;
}

TEST(Form, PhrasesBeginAfterBreaths) {
    const listen::Listening heard = heard_in(song_of_phrases("abcde"));
    ASSERT_EQ(phrase_letters(heard), "abcde");
    for (int i = 0; i < 5; ++i) EXPECT_EQ(heard.chords[heard.phrases[i].first_chord].seconds, 4 * i);
}

TEST(Form, APhraseThatComesBackEchoesItsFirstHearingInAnyKey) {
    EXPECT_EQ(phrase_letters(heard_in(song_of_phrases("abacAdB"))), "abacadb");
}

TEST(Form, AnEchoMayBeVariedOrQuicker) {
    Song song = song_of_phrases("abcab");
    song.notes[song.notes.size() - 4].pitch += 2;
    add_note(song, 12.125, 60);
    add_phrase(song, 20, 'c', 72, 0, 0.85);
    EXPECT_EQ(phrase_letters(heard_in(song)), "abcabc");
}

TEST(Form, AnEchoInARecordingMayHaveEveryThirdPitchWrong) {
    Song song = song_of_phrases("abcdabcd");
    for (std::size_t i = song.notes.size() / 2 + 2; i < song.notes.size(); i += 3) ++song.notes[i].pitch;
    EXPECT_EQ(phrase_letters(heard_in(song)), "abcdefgh");
    song.is_heard = true;
    EXPECT_EQ(phrase_letters(heard_in(song)), "abcdabcd");
}

TEST(Arc, InARecordingFollowsTheLoudnessAndNotTheCountOfNotes) {
    Song song = even_notes(480, 0.125);
    const auto is_drop = [](const Note& note) { return note.onset_seconds >= 20 && note.onset_seconds < 32; };
    for (Note& note : song.notes) note.velocity = is_drop(note) ? 110 : 85;
    std::erase_if(song.notes,
                  [&](const Note& note) { return is_drop(note) && static_cast<int>(8 * note.onset_seconds) % 2 == 1; });
    song.is_heard = true;
    const listen::Listening heard = heard_in(song);
    EXPECT_NEAR(heard.chords[heard.arc.climax_chord].seconds, 26, 6);
    EXPECT_GT(heard.arc.energy_at(26), heard.arc.energy_at(50));
}

TEST(Form, SectionsThatComeBackShareALabel) {
    const listen::Listening heard = heard_in(song_of_phrases("abcdefghabcdijklEFGH"));
    std::string labels;
    for (const listen::Section& section : heard.sections)
        labels += section.label + std::to_string(section.first_phrase);
    EXPECT_EQ(labels, "A0B4A8C12B16");
}

TEST(Arc, ACrescendoEndsInItsClimax) {
    const listen::Listening heard = heard_in(crescendo(240, 0.25));
    EXPECT_GT(heard.chords[heard.arc.climax_chord].seconds, 54);
    EXPECT_EQ(heard.arc.intensity_at(-5), 0);
    for (int seconds = 5; seconds < 55; seconds += 5) {
        EXPECT_LT(heard.arc.energy_at(seconds - 5), heard.arc.energy_at(seconds));
        EXPECT_LT(heard.arc.intensity_at(seconds - 5), heard.arc.intensity_at(seconds));
    }
}

TEST(Arc, OfTwoPassagesAsGreatTheLaterIsTheClimax) {
    Song song = even_notes(400, 0.25);
    for (Note& note : song.notes) note.velocity = static_cast<int>(note.onset_seconds / 20) % 2 == 1 ? 120 : 50;
    const listen::Listening heard = heard_in(song);
    EXPECT_NEAR(heard.chords[heard.arc.climax_chord].seconds, 70, 10);
    EXPECT_GT(heard.arc.intensity_at(30), 0.7);
}

TEST(Arc, MountainKingGrowsToItsEnd) {
    const listen::Listening heard = heard_in(project_song("songs/mountain-king.mid"));
    EXPECT_GT(heard.chords[heard.arc.climax_chord].seconds, 0.85 * heard.chords.back().seconds);
}

TEST(Weights, FollowTheBarLinesOnlyIfTheNotesKeepToThem) {
    const auto lead_of_bar_line = [](double beat_seconds) {
        Song song;
        for (int i = 0; i < 200; ++i) add_note(song, i * 0.25);
        const listen::Listening heard = heard_in(with_beats(song, beat_seconds));
        return heard.chords[0].weight - heard.chords[1].weight;
    };
    EXPECT_GT(lead_of_bar_line(0.5), 0.5);
    EXPECT_NEAR(lead_of_bar_line(0.6137), 0, 0.05);
}

}  // namespace
}  // namespace sledsong::testing
