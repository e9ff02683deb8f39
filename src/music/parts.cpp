#include "music/parts.hpp"

#include <array>
#include <optional>

namespace sledsong::music {
namespace {

struct Voice {
    std::size_t note_count = 0;
    std::optional<std::uint8_t> program;  ///< The one set for its first note, or else the first one set.

    void hear(const Event& event) {
        if (event.kind == Event::Kind::note_on) ++note_count;
        if (event.changes_program() && (note_count == 0 || !program)) program = event.bytes[1];
    }
};

using Voices = std::array<Voice, channel_count>;

}  // namespace

std::vector<Part> find_parts(const Sequence& sequence) {
    std::vector<Voices> tracks(sequence.tracks.size());
    Voices all_tracks;  // Some files set every channel's program in a track of its own.
    for (const Event& event : sequence.events) {
        tracks[event.track][event.channel()].hear(event);
        all_tracks[event.channel()].hear(event);
    }

    std::vector<Part> parts;
    for (std::size_t track = 0; track < tracks.size(); ++track) {
        for (int channel = 0; channel < channel_count; ++channel) {
            const Voice& voice = tracks[track][channel];
            if (voice.note_count == 0) continue;
            parts.push_back({.track = static_cast<int>(track),
                             .channel = channel,
                             .program = voice.program.value_or(all_tracks[channel].program.value_or(0)),
                             .drums = channel == drum_channel,
                             .note_count = voice.note_count});
        }
    }
    return parts;
}

}  // namespace sledsong::music
