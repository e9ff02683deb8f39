#pragma once

#include "input.hpp"

namespace sledsong::cli {

/// As `load_song`, to be played with a finished track. A recording may be of any length, and gives only its notes.
Result<SongFile> load_music(const std::string& path, const std::optional<std::string>& text_encoding);

/// Prints its warnings.
Result<media::Recording> load_recording(const std::string& path);

/// With a progress bar.
Result<Song> hear_notes_of(const media::Recording& recording);

}  // namespace sledsong::cli
