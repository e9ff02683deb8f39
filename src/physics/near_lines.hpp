#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "physics/grid.hpp"

namespace sledsong::physics {

/// Remembers the lines around the last few cells, and their surfaces, since a rider stays in those for many rounds.
class NearLines {
public:
    /// The grid must outlive it.
    explicit NearLines(const Grid& grid)
        : grid_(&grid), surfaces_(std::bit_ceil(std::min(grid.line_count(), most_surfaces))) {}

    const std::vector<std::uint32_t>& around(Cell cell) {
        Neighbourhood& kept = neighbourhoods_[(cell.x & 3) * 4 + (cell.y & 3)];
        if (kept.cell != cell) {
            kept.cell = cell;
            kept.lines.clear();
            grid_->append_around(cell, kept.lines);
        }
        return kept.lines;
    }

    const Surface& surface(std::uint32_t line) {
        KnownSurface& kept = surfaces_[line & (surfaces_.size() - 1)];
        if (kept.line != line) kept = {line, grid_->surface(line)};
        return kept.surface;
    }

private:
    static constexpr std::size_t most_surfaces = 4096;

    struct Neighbourhood {
        std::optional<Cell> cell;
        std::vector<std::uint32_t> lines;
    };

    struct KnownSurface {
        std::optional<std::uint32_t> line;
        Surface surface{};
    };

    const Grid* grid_;
    std::array<Neighbourhood, 16> neighbourhoods_;
    std::vector<KnownSurface> surfaces_;  ///< By the low bits of their lines' places.
};

}  // namespace sledsong::physics
