#pragma once

#include <string_view>

#include "sledsong/song.hpp"
#include "text/text.hpp"

namespace sledsong::pipeline {

/// Gives a song its file's name if it has no title, or one whose bytes were not UTF-8.
inline void fall_back_on_name(Song& song, std::string_view name) {
    const bool legible = !song.title.empty() && text::is_legible(song.title);
    if (!legible && !name.empty()) song.title = name;
}

/// A track's creator, which a video shows under the title.
inline std::string credit_for(const Song& song) {
    return song.artist.empty() ? "Sledsong" : "Music by " + song.artist + ", ride by Sledsong";
}

}  // namespace sledsong::pipeline
