#pragma once

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// Gives the song the lyrics of the track that has the most. Its syllables must have been timed.
void write_out_lyrics(const Sequence& sequence, const TextDecoder& decode, Song& song);

}  // namespace sledsong::music
