#include "listen/candidates.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace sledsong::listen {
namespace {

/// Only a file that nobody could play has more, and then its highest notes will do.
constexpr int most_notes_of_an_onset = 48;

/// Part by part, and in each from the top down.
std::vector<const Note*> pitched_notes_of(const Onset& onset) {
    std::vector<const Note*> notes;
    for (const Note& note : onset.notes) {
        if (!note.drum) notes.push_back(&note);
    }
    if (count_of(notes) > most_notes_of_an_onset) {
        std::ranges::nth_element(notes, notes.begin() + most_notes_of_an_onset, {},
                                 [](const Note* note) { return std::pair(-note->pitch, note); });
        notes.resize(most_notes_of_an_onset);
    }
    std::ranges::sort(notes, {}, [](const Note* note) { return std::tuple(note->part, -note->pitch, note); });
    return notes;
}

}  // namespace

Candidates find_candidates(const Onsets& onsets) {
    Candidates found;
    std::map<std::uint32_t, int> voice_of_part;
    for (int onset = 0; onset < count_of(onsets); ++onset) {
        found.first_of_onset.push_back(count_of(found.all));
        const std::vector<const Note*> notes = pitched_notes_of(onsets[onset]);
        for (auto first = notes.begin(); first != notes.end();) {
            const std::uint32_t part = (*first)->part;
            const auto end = std::find_if(first, notes.end(), [&](const Note* note) { return note->part != part; });
            const auto [entry, is_new] = voice_of_part.try_emplace(part, count_of(found.voices));
            if (is_new) found.voices.push_back({.part = part});
            std::vector<Voice::Step>& steps = found.voices[entry->second].steps;
            steps.push_back({*first, count_of(found.all), static_cast<int>(end - first)});
            const auto loudest = std::ranges::max_element(first, end, {}, &Note::velocity);
            for (auto note = first; note != end; ++note) {
                if (note - first < 2 || note == loudest)
                    found.all.push_back({*note, onset, entry->second, count_of(steps) - 1});
            }
            first = end;
        }
    }
    found.first_of_onset.push_back(count_of(found.all));
    return found;
}

}  // namespace sledsong::listen
