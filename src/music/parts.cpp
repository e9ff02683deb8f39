#include "music/parts.hpp"

#include <map>
#include <optional>

namespace sledsong::music {
namespace {

struct Voice {
    bool played = false;
    std::optional<std::uint8_t> program;  ///< The one set for its first note, or else the first one set.

    void hear(const Event& event) {
        if (event.kind == Event::Kind::note_on) played = true;
        if (event.changes_program() && (!played || !program)) program = event.bytes[1];
    }
};

}  // namespace

std::vector<Part> find_parts(const Sequence& sequence) {
    constexpr int all_tracks = -1;  // Some files set every channel's program in a track of its own.
    std::map<std::tuple<int, int, int>, Voice> voices;
    std::map<PartKey, std::size_t> note_counts;
    for (const Event& event : sequence.events) {
        if (event.kind != Event::Kind::note_on && !event.changes_program()) continue;
        for (const int track : {static_cast<int>(event.track), all_tracks})
            voices[{track, event.port, event.channel()}].hear(event);
        if (event.kind == Event::Kind::note_on) ++note_counts[part_key_of(event)];
    }

    std::vector<Part> parts;
    for (const auto& [key, note_count] : note_counts) {
        const auto [track, port, channel, drums] = key;
        const int shared_program = voices[{all_tracks, port, channel}].program.value_or(0);
        parts.push_back({.track = track,
                         .channel = channel,
                         .program = voices[{track, port, channel}].program.value_or(shared_program),
                         .drums = drums,
                         .note_count = note_count,
                         .port = port});
    }
    return parts;
}

}  // namespace sledsong::music
