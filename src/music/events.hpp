#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "music/chunks.hpp"
#include "music/damage.hpp"
#include "sledsong/result.hpp"

namespace sledsong::music {

inline constexpr int channel_count = 16;
inline constexpr int drum_channel = 9;

/// Which of the standards a `reset` event turns on. It is the event's first byte.
enum class Standard : std::uint8_t { general_midi, gs, xg };

/// A `drum_switch` has its channel as its first byte, and whether that now plays drums as its second.
struct Event {
    enum class Kind : std::uint8_t { note_on, note_off, control, tempo, time_signature, reset, drum_switch, syllable };

    std::uint64_t tick = 0;
    std::uint16_t track = 0;
    Kind kind = Kind::control;
    /// The status and data bytes of a channel message; the first three bytes of a meta event.
    std::array<std::uint8_t, 3> bytes{};
    std::uint8_t port = 0;
    bool drum = false;  ///< A note-on whose channel then plays drums.

    int channel() const { return bytes[0] % channel_count; }
    bool is_channel_message() const { return kind <= Kind::control; }
    bool changes_program() const { return kind == Kind::control && bytes[0] / channel_count == 0xC; }
    bool changes_controller() const { return kind == Kind::control && bytes[0] / channel_count == 0xB; }
    std::uint32_t microseconds_per_quarter() const { return bytes[0] * 65'536U + bytes[1] * 256U + bytes[2]; }
};

/// The first text of each kind in a track, as the file has it.
struct TrackText {
    std::string_view name;
    std::string_view instrument;
    std::string_view karaoke_title;
};

/// The text of a `syllable` event, with whatever blanks and line breaks follow it.
struct SungText {
    std::string bytes;
    bool is_lyric = false;  ///< A karaoke file has plain text instead, and some files have both.
};

struct Sequence {
    Division division;
    std::vector<Event> events;  ///< By tick, then by track, then as in the file.
    std::vector<TrackText> tracks;
    std::vector<std::vector<SungText>> sung;  ///< For each track, in the order of its events.
    std::vector<std::string_view> devices;    ///< The names that some sequencers give ports in place of numbers.
};

/// Merges the tracks' events. In format 2, each track starts where the one before it ends.
Result<Sequence> read_events(const Chunks& chunks, DamageLog& damage);

}  // namespace sledsong::music
