#pragma once

#include <string>

#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// Whether the track was planned on this song, by the notes that it holds. Titles and file names prove nothing.
bool was_planned_on(const Choreography& choreography, const Song& song);

/// As WebVTT in the song's time, if the track has other words than the song's own. Otherwise empty.
std::string given_lyrics_of(const Choreography& choreography, const Song& song);

}  // namespace sledsong::pipeline
