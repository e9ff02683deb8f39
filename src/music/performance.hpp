#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "music/seating.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// The notes that start from one time of the song to another, both included.
struct Excerpt {
    double from_seconds = 0;
    double to_seconds = std::numeric_limits<double>::infinity();
};

namespace midi {
enum Status : std::uint8_t {
    note_off = 0x80,
    note_on = 0x90,
    key_pressure = 0xA0,
    controller = 0xB0,
    program = 0xC0,
    channel_pressure = 0xD0,
    pitch_bend = 0xE0,
};
}  // namespace midi

/// The MIDI messages that play an excerpt, in order of time. Every control is among them, from the song's start, so
/// that the first note finds its instrument, volume and pedals as the song left them. Their ports and channels
/// are those of `Seating`. The song must outlive this.
class Performance {
public:
    Performance(const Song& song, Excerpt excerpt);

    /// Nothing after the last.
    std::optional<Control> next();

private:
    struct EndsLater {
        bool operator()(const Note* a, const Note* b) const;
    };

    Seating seating_;
    std::vector<Control> seated_controls_;
    std::size_t next_control_ = 0;
    std::span<const Note> notes_;
    std::priority_queue<const Note*, std::vector<const Note*>, EndsLater> held_;
    std::vector<std::array<int, 128>> holders_;  ///< By seat and key.
};

}  // namespace sledsong::music
