#include "music/notes.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

#include "music/clock.hpp"
#include "music/parts.hpp"

namespace sledsong::music {
namespace {

/// Track, port, channel and pitch.
using Key = std::tuple<int, int, int, int>;

Key key_in_track(const Event& event) { return {event.track, event.port, event.channel(), event.bytes[1]}; }
Key key_in_any_track(const Event& event) { return {-1, event.port, event.channel(), event.bytes[1]}; }

/// For each note, whether its track has a note-off to spare for it.
std::vector<bool> notes_with_own_end(const std::vector<Event>& events, std::size_t note_count) {
    std::vector<bool> ended(note_count);
    std::map<Key, std::size_t> spare_ends;
    for (const Event& event : std::views::reverse(events)) {
        if (event.kind == Event::Kind::note_off) ++spare_ends[key_in_track(event)];
        if (event.kind != Event::Kind::note_on) continue;
        std::size_t& spare = spare_ends[key_in_track(event)];
        ended[--note_count] = spare > 0;
        if (spare > 0) --spare;
    }
    return ended;
}

/// The notes that await their note-off. Of several on one key the oldest ends first, because many files write a
/// repeated note's start before the end of the note that it repeats. One with no end of its own, as when a note-on is
/// doubled, ends when anything lifts its key.
class HeldNotes {
public:
    // A multimap keeps equal keys in the order in which they came.
    void press(const Event& event, std::size_t note, bool has_own_end) {
        notes_.emplace(has_own_end ? key_in_track(event) : key_in_any_track(event), note);
    }

    void release(const Event& event, const auto& end) {
        const auto oldest = notes_.lower_bound(key_in_track(event));
        if (oldest != notes_.end() && oldest->first == key_in_track(event)) end(notes_.extract(oldest).mapped());
        const auto [first, last] = notes_.equal_range(key_in_any_track(event));
        std::for_each(first, last, [&](const auto& held) { end(held.second); });
        notes_.erase(first, last);
    }

    const auto& all() const { return notes_; }

private:
    std::multimap<Key, std::size_t> notes_;
};

std::uint32_t part_of(const Event& note, const std::vector<Part>& parts) {
    const auto key_of = [](const Part& part) { return part_key_of(part); };
    return static_cast<std::uint32_t>(std::ranges::lower_bound(parts, part_key_of(note), {}, key_of) - parts.begin());
}

void end_note(Note& note, double seconds) { note.duration_seconds = seconds - note.onset_seconds; }

}  // namespace

void time_notes(const Sequence& sequence, Song& song) {
    std::size_t note_count = 0;
    for (const Part& part : song.parts) note_count += part.note_count;
    song.notes.reserve(note_count);
    const std::vector<bool> has_own_end = notes_with_own_end(sequence.events, note_count);

    Clock clock(sequence.division);
    HeldNotes held;
    double seconds = 0;
    for (const Event& event : sequence.events) {
        seconds = clock.pass(event);
        if (event.kind == Event::Kind::note_on) {
            held.press(event, song.notes.size(), has_own_end[song.notes.size()]);
            song.notes.push_back({.onset_seconds = seconds,
                                  .part = part_of(event, song.parts),
                                  .pitch = event.bytes[1],
                                  .velocity = event.bytes[2],
                                  .channel = static_cast<std::uint8_t>(event.channel()),
                                  .drum = event.drum});
        } else if (event.kind == Event::Kind::note_off) {
            held.release(event, [&](std::size_t note) { end_note(song.notes[note], seconds); });
        } else if (event.kind == Event::Kind::control) {
            song.controls.push_back({seconds, event.bytes[0], event.bytes[1], event.bytes[2], event.port});
        } else if (event.kind == Event::Kind::syllable) {
            song.syllable_seconds.push_back(seconds);
        }
    }
    for (const auto& [key, note] : held.all()) end_note(song.notes[note], seconds);
}

}  // namespace sledsong::music
