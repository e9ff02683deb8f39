#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// As many as FluidSynth has.
inline constexpr int synthesiser_ports = 16;
inline constexpr int synthesiser_channels = synthesiser_ports * channel_count;

/// The synthesiser's channel, counted through its ports, on which each channel of a song is played. Drums get the tenth
/// of a port, and nothing else does. So a synthesiser need know nothing of GS or XG, and all of them agree.
class Seating {
public:
    /// The song must outlive this.
    explicit Seating(const Song& song);

    int seat_of(const Note& note) const { return seats_[player_of(note)].value_or(0); }

    /// Nothing if the song has no such notes.
    std::optional<int> seat_of(int port, int channel, bool drums) const;

    /// Some have to share.
    bool crowded() const { return crowded_; }

private:
    std::size_t player_of(const Note& note) const;

    const Song* song_;
    std::vector<std::optional<int>> seats_;  ///< By port, channel and whether it plays drums.
    bool crowded_ = false;
};

}  // namespace sledsong::music
