#pragma once

#include <array>
#include <optional>

#include "physics/grid.hpp"

namespace sledsong::physics {

/// Remembers the lines around the last few cells, since a rider stays in those for many rounds.
class NearLines {
public:
    const std::vector<std::uint32_t>& around(Cell cell, const Grid& grid) {
        Neighbourhood& kept = neighbourhoods_[(cell.x & 3) * 4 + (cell.y & 3)];
        if (kept.cell != cell) {
            kept.cell = cell;
            kept.lines.clear();
            grid.append_around(cell, kept.lines);
        }
        return kept.lines;
    }

private:
    struct Neighbourhood {
        std::optional<Cell> cell;
        std::vector<std::uint32_t> lines;
    };

    std::array<Neighbourhood, 16> neighbourhoods_;
};

}  // namespace sledsong::physics
