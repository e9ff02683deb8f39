#include "music/ports.hpp"

#include <algorithm>

namespace sledsong::music {

TrackPorts TrackPorts::for_next_track() const {
    TrackPorts next;
    next.port_above_ = port_;
    next.by_channel_above_ = by_channel_;
    return next;
}

// As a rule a port holds for what follows. MuseScore names it after each channel's program and controllers instead. For
// an instrument's lower staves it leaves those out, and names the port once for each channel.
void TrackPorts::name(std::uint8_t port, std::span<Event> events) {
    const std::span<Event> fresh = events.subspan(settled_count_);
    const bool at_start = events.empty() || events.back().tick == events.front().tick;
    const bool sets_up = std::ranges::find(fresh, Event::Kind::control, &Event::kind) != fresh.end();
    if (!at_start || (!named_ && !sets_up)) names_come_last_ = false;
    if (names_come_last_) {
        move_setup(port, fresh);
    } else {
        const bool lower_staff = named_ && at_start && port == port_ && port == port_above_;
        by_channel_ = lower_staff ? by_channel_above_ : ChannelPorts{};
    }
    port_ = port;
    named_ = true;
    settled_count_ = events.size();
}

// An instrument's channels may run on past the sixteenth into the next port, and MuseScore still names its first.
void TrackPorts::move_setup(std::uint8_t port, std::span<Event> setup) {
    const bool ran_on = by_channel_.back() == port;
    for (Event& event : setup) {
        event.port = port;
        if (!event.is_channel_message()) continue;
        const int channel = event.channel();
        if (ran_on && (channel == 0 || by_channel_[channel - 1] == port + 1)) ++event.port;
        by_channel_[channel] = event.port;
    }
}

void join_unused_first_port(std::span<Event> events) {
    std::optional<std::uint8_t> first;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::note_on) first = std::min(event.port, first.value_or(event.port));
    }
    for (Event& event : events) {
        if (event.port == 0) event.port = first.value_or(0);
    }
}

}  // namespace sledsong::music
