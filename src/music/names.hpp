#pragma once

#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// Gives the song its title, if the file has one, and each of its parts a name.
void name_song(const std::vector<TrackText>& tracks, Song& song);

}  // namespace sledsong::music
