#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "music/events.hpp"

/// Which channels play drums: the tenth, unless a file says otherwise in the way of GS, XG or General MIDI 2.
namespace sledsong::music {

/// The `reset` or `drum_switch` in a system-exclusive message, if it is one. Its `port` counts from the message's own.
std::optional<Event> read_system_exclusive(std::string_view data);

/// Sets `drum` on each note-on. The events are in order of time.
void mark_drums(std::span<Event> events);

}  // namespace sledsong::music
