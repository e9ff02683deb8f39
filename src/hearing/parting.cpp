#include "hearing/parting.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::hearing {
namespace {

auto starting_between(const std::vector<Note>& notes, double from_seconds, double to_seconds) {
    return std::ranges::subrange(std::ranges::lower_bound(notes, from_seconds, {}, &Note::onset_seconds),
                                 std::ranges::lower_bound(notes, to_seconds, {}, &Note::onset_seconds));
}

/// Keeps those of the notes that pass, each judged among all of them.
void keep_if(std::vector<Note>& notes, auto passes) {
    std::vector<Note> kept;
    std::ranges::copy_if(notes, std::back_inserter(kept), passes);
    notes = std::move(kept);
}

/// A few syllables or drums by themselves are some other instrument's attacks.
void drop_strays(std::vector<Note>& notes, double reach_seconds, std::size_t fewest) {
    keep_if(notes, [&](const Note& note) {
        return starting_between(notes, note.onset_seconds - reach_seconds, note.onset_seconds + reach_seconds).size() >=
               fewest;
    });
}

/// A line seldom leaps by an octave for one note, and the ear often does.
void steady_octaves(std::vector<Note>& line) {
    constexpr int farthest_semitones = 10;
    const std::vector<Note> heard = line;
    for (Note& note : line) {
        std::vector<int> pitches;
        for (const Note& near : starting_between(heard, note.onset_seconds - 1.5, note.onset_seconds + 1.5))
            pitches.push_back(near.pitch);
        std::ranges::sort(pitches);
        const int off = note.pitch - pitches[pitches.size() / 2];
        if (pitches.size() >= 4 && std::abs(off) >= farthest_semitones) note.pitch += off > 0 ? -12 : 12;
    }
}

/// The singer, and in his long rests whatever plays the tune.
std::vector<Note> lead_of(const HeardNotes& notes) {
    std::vector<Note> lead = notes.sung;
    for (const Note& note : notes.played_lead) {
        const auto next = std::ranges::lower_bound(notes.sung, note.onset_seconds, {}, &Note::onset_seconds);
        const double since = next == notes.sung.begin() ? 10 : note.onset_seconds - next[-1].onset_seconds;
        const double until = next == notes.sung.end() ? 10 : next->onset_seconds - note.onset_seconds;
        if (since + until > 2.4 && since > 0.6 && until > 0.3) lead.push_back(note);
    }
    std::ranges::stable_sort(lead, {}, &Note::onset_seconds);
    return lead;
}

void drop_doubles(std::vector<Note>& notes, const std::vector<Note>& line) {
    std::erase_if(notes, [&](const Note& note) {
        return std::ranges::any_of(starting_between(line, note.onset_seconds - 0.06, note.onset_seconds + 0.06),
                                   [&](const Note& other) { return other.pitch == note.pitch; });
    });
}

/// A player spreads a chord, and the ear spreads it more. Its stray notes would take the hit from the tune's.
void gather_round(const std::vector<Note>& line, std::vector<Note>& notes) {
    for (Note& note : notes) {
        const auto near = starting_between(line, note.onset_seconds - 0.055, note.onset_seconds + 0.055);
        if (!near.empty()) note.onset_seconds = near.front().onset_seconds;
    }
}

void add_part(Song& song, Part part, const std::vector<Note>& notes) {
    for (Note note : notes) {
        note.part = static_cast<std::uint32_t>(song.parts.size());
        note.channel = static_cast<std::uint8_t>(part.channel);
        song.notes.push_back(note);
    }
    part.note_count = notes.size();
    if (!notes.empty()) song.parts.push_back(std::move(part));
}

}  // namespace

Song parted(HeardNotes notes) {
    std::ranges::stable_sort(notes.drums, {}, &Note::onset_seconds);
    drop_strays(notes.sung, 4, 5);
    drop_strays(notes.drums, 4, 4);
    steady_octaves(notes.sung);
    steady_octaves(notes.played_lead);
    const std::vector<Note> lead = lead_of(notes);
    drop_doubles(notes.bass, lead);
    drop_doubles(notes.pitched, lead);
    drop_doubles(notes.pitched, notes.bass);
    // A band keeps its own time under a singer.
    std::vector<Note> played = lead;
    drop_doubles(played, notes.sung);
    gather_round(played, notes.bass);
    gather_round(played, notes.pitched);

    Song song{.is_heard = true};
    const bool is_sung = 4 * notes.sung.size() > lead.size();
    add_part(song, {.name = is_sung ? "Voice" : "Lead", .channel = heard_lead_channel}, lead);
    add_part(song, {.name = "Bass", .channel = heard_bass_channel, .program = 32}, notes.bass);
    add_part(song, {.name = "Percussion", .channel = 9, .drums = true}, notes.drums);
    add_part(song, {.name = "Harmony", .channel = heard_harmony_channel}, notes.pitched);
    std::ranges::stable_sort(song.notes, {}, &Note::onset_seconds);
    return song;
}

}  // namespace sledsong::hearing
