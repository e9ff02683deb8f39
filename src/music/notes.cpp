#include "music/notes.hpp"

#include <array>
#include <map>
#include <optional>
#include <tuple>

#include "music/clock.hpp"

namespace sledsong::music {
namespace {

/// The notes that await their note-off. Of several on one key the oldest ends first, because many files write a
/// repeated note's start before the end of the note that it repeats.
class HeldNotes {
public:
    // A multimap keeps equal keys in the order in which they came.
    void press(const Event& event, std::size_t note) { notes_.emplace(key_of(event), note); }

    std::optional<std::size_t> release(const Event& event) {
        const auto oldest = notes_.lower_bound(key_of(event));
        if (oldest == notes_.end() || oldest->first != key_of(event)) return std::nullopt;
        return notes_.extract(oldest).mapped();
    }

    const auto& all() const { return notes_; }

private:
    using Key = std::tuple<std::uint16_t, std::uint8_t, std::uint8_t>;
    static Key key_of(const Event& event) { return {event.track, event.channel(), event.bytes[1]}; }

    std::multimap<Key, std::size_t> notes_;
};

void end_note(Note& note, double seconds) { note.duration_seconds = seconds - note.onset_seconds; }

}  // namespace

void time_notes(const Sequence& sequence, Song& song) {
    std::vector<std::array<std::uint32_t, channel_count>> part_of(sequence.tracks.size());
    std::size_t note_count = 0;
    for (std::uint32_t index = 0; index < song.parts.size(); ++index) {
        const Part& part = song.parts[index];
        part_of[part.track][part.channel] = index;
        note_count += part.note_count;
    }
    song.notes.reserve(note_count);

    Clock clock(sequence.division);
    HeldNotes held;
    double seconds = 0;
    for (const Event& event : sequence.events) {
        seconds = clock.pass(event);
        if (event.kind == Event::Kind::note_on) {
            held.press(event, song.notes.size());
            song.notes.push_back({.onset_seconds = seconds,
                                  .part = part_of[event.track][event.channel()],
                                  .pitch = event.bytes[1],
                                  .velocity = event.bytes[2],
                                  .channel = static_cast<std::uint8_t>(event.channel()),
                                  .drum = event.channel() == drum_channel});
        } else if (event.kind == Event::Kind::note_off) {
            if (const auto note = held.release(event)) end_note(song.notes[*note], seconds);
        } else if (event.kind == Event::Kind::control) {
            song.controls.push_back({seconds, event.bytes[0], event.bytes[1], event.bytes[2]});
        } else if (event.kind == Event::Kind::syllable) {
            song.syllable_seconds.push_back(seconds);
        }
    }
    for (const auto& [key, note] : held.all()) end_note(song.notes[note], seconds);
}

}  // namespace sledsong::music
