#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sledsong/lyrics.hpp"

namespace sledsong {

/// What a note is to a listener. A `chord` is a change of harmony, and has the pitch of its root.
enum class Role : std::uint8_t { tune, bass, chord, drum, voice };

struct ShownNote {
    Role role = Role::voice;
    int frame = 0;
    int held_frames = 0;
    int pitch = 60;     ///< For a drum, its General MIDI key.
    int velocity = 64;  ///< 1 to 127.

    friend bool operator==(const ShownNote&, const ShownNote&) = default;
};

/// What a picture shows of the music besides his hits, so that a track needs no song to be drawn. It is in ride time.
struct ShownMusic {
    std::vector<ShownNote> notes;         ///< By frame, and then by role.
    std::vector<int> intensity_percents;  ///< The swell of the piece, once a second from frame 0.
    std::optional<int> climax_frame;
    Lyrics lyrics;

    friend bool operator==(const ShownMusic&, const ShownMusic&) = default;
};

}  // namespace sledsong
