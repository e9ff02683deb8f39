#include "pipeline/sung_words.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::pipeline {
namespace {

/// Two words that come quicker than he can land share a note between them, which is near enough to both.
constexpr double closest_seconds = 0.11;
/// A heard note that is nearer than this to a word is that word.
constexpr double same_word_seconds = 0.17;

/// As loud and as high as the heard note that is nearest.
Note word_note(const std::vector<Note>& heard, double seconds, double until_seconds) {
    auto nearest = std::ranges::lower_bound(heard, seconds, {}, &Note::onset_seconds);
    if (nearest == heard.end() ||
        (nearest != heard.begin() && seconds - nearest[-1].onset_seconds < nearest->onset_seconds - seconds))
        --nearest;
    Note note = *nearest;
    note.onset_seconds = seconds;
    note.duration_seconds = std::min(until_seconds - seconds, 2.0);
    return note;
}

std::vector<Note> word_notes(const std::vector<Note>& heard, const Lyrics& lyrics, double last_seconds) {
    std::vector<Note> words;
    for (const auto& [syllables, end_seconds] : lyrics) {
        // A line with one time says nothing of its words.
        for (std::size_t i = 0; i < syllables.size() && syllables.size() > 1; ++i) {
            const double seconds = syllables[i].seconds;
            const double until_seconds = i + 1 < syllables.size() ? syllables[i + 1].seconds : end_seconds;
            if (seconds >= 0 && seconds < last_seconds && until_seconds >= seconds)
                words.push_back(word_note(heard, seconds, until_seconds));
        }
    }
    std::ranges::stable_sort(words, {}, &Note::onset_seconds);
    std::vector<Note> notes;
    for (const Note& word : words) {
        const double gap_seconds = notes.empty() ? 1 : word.onset_seconds - notes.back().onset_seconds;
        if (gap_seconds >= closest_seconds) {
            notes.push_back(word);
        } else {
            notes.back().onset_seconds += std::min(gap_seconds / 2, 0.03);
        }
    }
    return notes;
}

}  // namespace

void lead_with_words(Song& song, const Lyrics& lyrics) {
    const auto leads = [](const Note& note) { return note.channel == heard_lead_channel; };
    std::vector<Note> heard;
    if (song.is_heard) std::ranges::copy_if(song.notes, std::back_inserter(heard), leads);
    if (heard.empty()) return;
    const std::vector<Note> words = word_notes(heard, lyrics, song.notes.back().onset_seconds + 5);
    std::erase_if(song.notes, [&](const Note& note) {
        const auto word =
            std::ranges::lower_bound(words, note.onset_seconds - same_word_seconds, {}, &Note::onset_seconds);
        return leads(note) && word != words.end() && word->onset_seconds < note.onset_seconds + same_word_seconds;
    });
    song.notes.insert(song.notes.end(), words.begin(), words.end());
    std::ranges::stable_sort(song.notes, {}, &Note::onset_seconds);
    if (heard.front().part < song.parts.size())
        song.parts[heard.front().part].note_count = std::ranges::count_if(song.notes, leads);
}

}  // namespace sledsong::pipeline
