#pragma once

#include <array>
#include <optional>
#include <span>

#include "music/events.hpp"

namespace sledsong::music {

/// The port that each of one track's events goes to.
class TrackPorts {
public:
    /// For the track that comes next, which may be another staff of the same instrument.
    TrackPorts for_next_track() const;

    std::uint8_t of_channel(int channel) const { return by_channel_[channel].value_or(port_); }
    std::uint8_t current() const { return port_; }

    /// The track names a port after these events of its own, some of which it may move there.
    void name(std::uint8_t port, std::span<Event> events);

private:
    using ChannelPorts = std::array<std::optional<std::uint8_t>, channel_count>;

    void move_setup(std::uint8_t port, std::span<Event> setup);

    std::uint8_t port_ = 0;
    ChannelPorts by_channel_;
    std::uint8_t port_above_ = 0;
    ChannelPorts by_channel_above_;
    std::size_t settled_count_ = 0;
    bool named_ = false;
    bool names_come_last_ = true;
};

/// A track that names no port and has no notes sets up the others, so where port 0 has no notes it joins the first that
/// has.
void join_unused_first_port(std::span<Event> events);

}  // namespace sledsong::music
