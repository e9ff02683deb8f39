#include "music/ports.hpp"

#include <algorithm>

namespace sledsong::music {

// As a rule a port holds for what follows. MuseScore names it after each channel's program and controllers instead, and
// one instrument's channels may lie on two ports.
void TrackPorts::name(std::uint8_t port, std::span<Event> events) {
    const std::span<Event> fresh = events.subspan(settled_count_);
    const auto any = [&](Event::Kind kind) { return std::ranges::find(fresh, kind, &Event::kind) != fresh.end(); };
    if (any(Event::Kind::note_on) || (!named_ && !any(Event::Kind::control))) names_come_last_ = false;
    if (names_come_last_) {
        for (Event& event : fresh) {
            event.port = port;
            if (event.kind == Event::Kind::control) by_channel_[event.channel()] = port;
        }
    } else {
        by_channel_ = {};
    }
    port_ = port;
    named_ = true;
    settled_count_ = events.size();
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
