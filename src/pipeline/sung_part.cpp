#include "pipeline/sung_part.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::pipeline {
namespace {

constexpr int lowest_sung_pitch = 55;

/// What was heard about then, moved by octaves to lie near his last note. Failing that, his last.
int sung_pitch_at(const std::vector<Note>& heard, double seconds, int last_pitch) {
    for (auto note = std::ranges::lower_bound(heard, seconds - 0.06, {}, &Note::onset_seconds);
         note != heard.end() && note->onset_seconds < seconds + 0.16; ++note) {
        if (note->drum || note->pitch < lowest_sung_pitch) continue;
        const int pitch = last_pitch + (note->pitch - last_pitch + 126) % 12 - 6;
        return pitch < lowest_sung_pitch + 2 ? pitch + 12 : pitch > lowest_sung_pitch + 24 ? pitch - 12 : pitch;
    }
    return last_pitch;
}

}  // namespace

void add_sung_part(Song& song, const Lyrics& lyrics) {
    // Two words that come quicker than he can land share a note between them, which is near enough to both.
    constexpr double closest_seconds = 0.11;
    constexpr int singers_channel = 3;
    if (!song.is_heard || song.notes.empty()) return;
    std::vector<Note> sung;
    for (const auto& [syllables, end_seconds] : lyrics) {
        // A line with one time says nothing of its words.
        for (std::size_t i = 0; i < syllables.size() && syllables.size() > 1; ++i) {
            const double seconds = syllables[i].seconds;
            const double until_seconds = i + 1 < syllables.size() ? syllables[i + 1].seconds : end_seconds;
            if (!(seconds >= 0 && seconds < song.notes.back().onset_seconds + 5 && until_seconds >= seconds)) continue;
            sung.push_back({.onset_seconds = seconds,
                            .duration_seconds = std::min(until_seconds - seconds, 2.0),
                            .part = static_cast<std::uint32_t>(song.parts.size()),
                            .velocity = 90,
                            .channel = singers_channel});
        }
    }
    std::ranges::stable_sort(sung, {}, &Note::onset_seconds);
    std::vector<Note> notes;
    for (Note note : sung) {
        if (!notes.empty() && note.onset_seconds - notes.back().onset_seconds < closest_seconds) {
            notes.back().onset_seconds += std::min((note.onset_seconds - notes.back().onset_seconds) / 2, 0.03);
            continue;
        }
        note.pitch = static_cast<std::uint8_t>(
            sung_pitch_at(song.notes, note.onset_seconds, notes.empty() ? 67 : notes.back().pitch));
        notes.push_back(note);
    }
    if (notes.empty()) return;
    song.parts.push_back({.name = "Voice", .channel = singers_channel, .note_count = notes.size()});
    for (const Note& note : notes) song.syllable_seconds.push_back(note.onset_seconds);
    song.notes.insert(song.notes.end(), notes.begin(), notes.end());
    std::ranges::stable_sort(song.notes, {}, &Note::onset_seconds);
}

}  // namespace sledsong::pipeline
