#pragma once

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// Adds the sequence's notes and controls, in seconds, to a song that already has its parts.
void time_notes(const Sequence& sequence, Song& song);

}  // namespace sledsong::music
