#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/cells.hpp"
#include "physics/surface.hpp"

namespace sledsong::physics {

/// A whole track's solid lines, filed by cell. Lines are known by their place in the span, which must outlive it.
class Grid {
public:
    explicit Grid(std::span<const Line> lines, const Rules& rules = {});

    const Rules& rules() const { return rules_; }

    /// Appends the lines that a point in `cell` is tested against, in order and with repeats.
    void append_around(Cell cell, std::vector<std::uint32_t>& lines) const;

    /// Worked out each time: a long track's would take more memory than its lines.
    Surface surface(std::uint32_t line) const { return surface_of(lines_[line], rules_.gravity_well_px); }
    std::size_t line_count() const { return lines_.size(); }

private:
    struct Filing {
        Cell cell;
        std::uint32_t line;
    };

    Rules rules_;
    std::span<const Line> lines_;
    std::vector<Filing> filings_;  ///< By column, then row, then falling id: the order of testing.
};

}  // namespace sledsong::physics
