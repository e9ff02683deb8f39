#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/cells.hpp"
#include "physics/surface.hpp"

namespace sledsong::physics {

/// A whole track's solid lines, filed by cell. Lines are known by their place in the span that it was made from.
class Grid {
public:
    explicit Grid(std::span<const Line> lines, const Rules& rules = {});

    const Rules& rules() const { return rules_; }

    /// Appends the lines that a point in `cell` is tested against, in order and with repeats.
    void append_around(Cell cell, std::vector<std::uint32_t>& lines) const;

    const Surface& surface(std::uint32_t line) const { return surfaces_[line]; }
    std::size_t line_count() const { return surfaces_.size(); }

private:
    struct Filing {
        Cell cell;
        std::uint32_t line;
    };

    Rules rules_;
    std::vector<Surface> surfaces_;
    std::vector<Filing> filings_;  ///< By column, then row, then falling id: the order of testing.
};

}  // namespace sledsong::physics
