#pragma once

#include <string_view>

#include "sledsong/song.hpp"

namespace sledsong::pipeline {

/// Gives a song its file's name if it has no title, or one whose bytes were not UTF-8.
inline void fall_back_on_name(Song& song, std::string_view name) {
    constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
    const bool legible = !song.title.empty() && song.title.find(replacement_character) == std::string::npos;
    if (!legible && !name.empty()) song.title = name;
}

}  // namespace sledsong::pipeline
