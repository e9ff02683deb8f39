#include <rapidcheck/gtest.h>

#include "listen/heard.hpp"
#include "listen/parts.hpp"

namespace sledsong::testing {
namespace {

/// Each of these gives the first promise that is broken, or nothing.
std::string fault_in_lead(const listen::Listening& heard) {
    const auto& chords = heard.chords;
    if (chords.front().lead == listen::Lead::none || chords.back().lead == listen::Lead::none)
        return "an end does not lead";
    for (std::size_t i = 1, last = 0; i < chords.size(); ++i) {
        if (chords[i].seconds <= chords[i - 1].seconds) return "chords out of order";
        if (i > last + 1 && chords[i].seconds - chords[last].seconds > 2.5) return "too long a wait";
        if (chords[i].lead != listen::Lead::none) last = i;
    }
    return "";
}

std::string fault_in_form(const listen::Listening& heard) {
    if (heard.phrases.front().first_chord != 0 || heard.sections.front().first_phrase != 0) return "a late start";
    for (int i = 1; i < std::ssize(heard.phrases); ++i) {
        const listen::Phrase& phrase = heard.phrases[i];
        const listen::Phrase& before = heard.phrases[i - 1];
        if (phrase.first_chord <= before.first_chord) return "phrases out of order";
        if (heard.chords[phrase.first_chord].lead == listen::Lead::none) return "a phrase begins off the lead";
        if (phrase.section != before.section + (heard.sections.at(phrase.section).first_phrase == i))
            return "a wrong section";
        if (phrase.echo_of && (*phrase.echo_of >= i || heard.phrases[*phrase.echo_of].echo_of))
            return "no first hearing";
    }
    return heard.phrases.back().section + 1 == std::ssize(heard.sections) ? "" : "an empty section";
}

std::string fault_in_arc(const listen::Listening& heard) {
    const auto is_share = [](double value) { return value >= 0 && value <= 1; };
    if (!std::ranges::all_of(heard.arc.energy, is_share) || !std::ranges::all_of(heard.arc.intensity, is_share))
        return "out of range";
    if (std::ranges::count(heard.arc.intensity, 1.0) != 1) return "not one summit";
    return heard.chords[heard.arc.climax_chord].lead == listen::Lead::none ? "the climax does not lead" : "";
}

std::string broken_promises(const Song& song) {
    const listen::Listening heard = listen::listen_to(*listen::notes_to_follow(song, ""), song);
    return fault_in_lead(heard) + fault_in_form(heard) + fault_in_arc(heard);
}

RC_GTEST_PROP(Listening, KeepsItsPromisesOnAnySong, (std::uint64_t seed)) {
    Song song = random_song(seed, 1 + static_cast<double>(seed % 40));
    const std::vector<Note> once = song.notes;
    for (Note note : once) {
        note.onset_seconds += once.back().onset_seconds + 0.25;
        if (seed % 2 == 0) song.notes.push_back(note);
    }
    RC_ASSERT(broken_promises(song) == "");
}

TEST(Listening, KeepsItsPromisesOnOddSongs) {
    Song drums = even_notes(100, 0.2);
    for (Note& note : drums.notes) note.drum = true;
    Song unlisted = random_song(1, 20);
    unlisted.parts.clear();
    for (const Song& song : {single_note(), even_notes(200, 0), even_notes(2000, 0.003), even_notes(9, 30),
                             song_with_gap(1e12), drums, unlisted}) {
        EXPECT_EQ(broken_promises(song), "");
    }
}

TEST(Listening, KeepsItsPromisesOnRealSongs) {
    SKIP_WITHOUT_TEST_DATA();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test_data() / "songs")) {
        if (!entry.is_regular_file()) continue;
        const Result<Song> song = read_midi(contents_of(entry.path()));
        if (!song || song->notes.empty()) continue;
        EXPECT_EQ(broken_promises(*song), "") << entry.path();
    }
}

}  // namespace
}  // namespace sledsong::testing
