#pragma once

#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// Gives the song its title, if the file has one, and each of its parts a name. It warns of one that is illegible.
void name_song(const std::vector<TrackText>& tracks, const TextDecoder& decode, Song& song);

}  // namespace sledsong::music
