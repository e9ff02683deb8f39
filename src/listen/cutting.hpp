#pragma once

#include <optional>
#include <vector>

#include "listen/repeats.hpp"

/// Cuts a row of notes into phrases, or a row of phrases into sections, so that what comes back is cut as before.
namespace sledsong::listen {

struct Row {
    std::vector<double> seconds;  ///< When each item begins, and then when the last ends.
    std::vector<double> edges;    ///< What a cut before each item gains; mostly a loss.
    std::vector<Repeat> repeats;  ///< As `find_repeats` orders them.
};

/// A piece from `short_seconds` to `long_seconds` costs nothing. The cost grows to 1 at the shortest and longest.
struct Lengths {
    double shortest_seconds = 0;
    double short_seconds = 0;
    double long_seconds = 0;
    double longest_seconds = 0;
};

/// What a cut gains where a repeat or its model begins or ends. One under `full_seconds` long gives less.
struct Marks {
    double start_gain = 0;
    double end_gain = 0;
    double full_seconds = 0;
};

struct Piece {
    int first = 0;
    std::optional<int> echo_of;  ///< The earliest piece that it repeats, from the same item on.
};

std::vector<Piece> cut(const Row& row, const Lengths& lengths, const Marks& marks);

}  // namespace sledsong::listen
