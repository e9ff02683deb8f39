#pragma once

#include <optional>
#include <vector>

#include "sledsong/lyrics.hpp"

namespace sledsong::music {

/// A line as a file has it. A blank one only ends the line before.
struct LooseLine {
    std::vector<Syllable> syllables;  ///< At least one.
    std::optional<double> end_seconds;
};

/// Sorts the lines, moves each space to the end of its syllable, and gives every line an end.
Lyrics tidied(std::vector<LooseLine> lines);

/// From song time to ride time, in whole milliseconds, and only the lines that are sung within the span.
Lyrics lyrics_in_ride(const Lyrics& lyrics, double music_start_seconds, double from_seconds, double to_seconds);

}  // namespace sledsong::music
