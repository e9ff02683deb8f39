#pragma once

#include <string>

#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

namespace sledsong::cli {

/// Prints the song's warnings. A song with no title takes its file's name.
Result<Song> load_song(const std::string& path);

Result<Track> load_track(const std::string& path);

}  // namespace sledsong::cli
