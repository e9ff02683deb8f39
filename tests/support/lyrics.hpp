#pragma once

#include <fmt/core.h>

#include <string>

#include "sledsong/lyrics.hpp"

namespace sledsong::testing {

/// As "1:Twin|1.5:kle|..2 / ", with each line's end.
inline std::string text_of(const Lyrics& lyrics) {
    std::string text;
    for (const LyricLine& line : lyrics) {
        for (const auto& [seconds, words] : line.syllables) text += fmt::format("{:g}:{}|", seconds, words);
        text += fmt::format("..{:g} / ", line.end_seconds);
    }
    return text;
}

}  // namespace sledsong::testing
