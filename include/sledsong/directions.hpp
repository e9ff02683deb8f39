#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/result.hpp"

namespace sledsong {

/// One thing that a person asks of the automatic ride. docs/directing.md gives the words.
struct Direction {
    double from_seconds = 0;  ///< Of the song.
    std::optional<double> to_seconds;
    std::string word;   ///< Such as "calm", "loop", "speed" or "text".
    std::string value;  ///< What follows a key's `=`, the words of a text, or a figure's size.
    int line = 0;       ///< In its file, for messages. A track does not save it.

    friend bool operator==(const Direction&, const Direction&) = default;
};

/// A direction that the ride does not follow.
struct UnmetDirection {
    Direction direction;
    std::string cause;
    std::string help;  ///< What the person could change.
};

/// Reads a file of directions, which are UTF-8 text, into the order of time. Errors give the line.
Result<std::vector<Direction>> read_directions(std::string_view text);

}  // namespace sledsong
