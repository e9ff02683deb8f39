#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sledsong/result.hpp"

namespace sledsong {

/// As much of a line as has a time of its own: a syllable, a word or all of it.
struct Syllable {
    double seconds = 0;
    std::string text;  ///< UTF-8. A space follows it if it ends a word, but not if it ends the line.

    friend bool operator==(const Syllable&, const Syllable&) = default;
};

struct LyricLine {
    std::vector<Syllable> syllables;  ///< In order of time, and never empty.
    double end_seconds = 0;

    friend bool operator==(const LyricLine&, const LyricLine&) = default;
};

/// In order of their starts.
using Lyrics = std::vector<LyricLine>;

/// Reads LRC, SRT or WebVTT, which are UTF-8 text. Errors give the line.
Result<Lyrics> read_lyrics(std::string_view text);

}  // namespace sledsong
