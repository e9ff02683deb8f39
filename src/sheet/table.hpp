#pragma once

#include "sheet/rows.hpp"
#include "sledsong/result.hpp"

namespace sledsong::sheet {

struct Columns {
    std::optional<std::size_t> time;
    std::optional<std::size_t> kind;
    std::optional<std::size_t> strength;
    std::optional<std::size_t> move;
    std::optional<std::size_t> rider;
    std::optional<std::size_t> label;  ///< Free text, which may name a kind or a move.
    std::optional<std::size_t> count;  ///< Of a header's columns, known or not.

    friend bool operator==(const Columns&, const Columns&) = default;
};

struct Table {
    Columns columns;
    std::vector<Row> rows;                      ///< One for each cue.
    std::vector<std::string> ignored_headings;  ///< Of unknown columns that hold something.
    /// It has a header or kinds, or is only times, or is laid out as Audacity's labels. A price list is none of those.
    bool is_unmistakable = true;
};

/// Finds the separator and the header, or does without one, and leaves out the titles.
Result<Table> table_of(std::string_view text);

}  // namespace sledsong::sheet
