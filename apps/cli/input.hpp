#pragma once

#include <optional>
#include <string>
#include <variant>

#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

namespace sledsong::cli {

[[nodiscard]] std::optional<Error> check_readable(const std::string& path);

/// Prints the song's warnings. A song with no title takes its file's name.
Result<Song> load_song(const std::string& path);

Result<Track> load_track(const std::string& path);

using SongOrTrack = std::variant<Song, Track>;

/// Told apart by content, whatever the name.
Result<SongOrTrack> load_song_or_track(const std::string& path);

}  // namespace sledsong::cli
