#pragma once

#include <cstdint>
#include <vector>

#include "sledsong/rules.hpp"

namespace sledsong::physics {

inline constexpr double cell_size_px = 14;

struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// `floor(coordinate / 14)`, held to a range far wider than any track: a rider may fall for hours.
inline std::int32_t cell_of(double coordinate) {
    constexpr std::int32_t furthest = 1 << 30;
    const double cells = coordinate / cell_size_px;
    if (!(cells > -furthest && cells < furthest)) return cells > 0 ? furthest : -furthest;
    const auto whole = static_cast<std::int32_t>(cells);
    return whole > cells ? whole - 1 : whole;
}

inline Cell cell_of(Vec2 position) { return {cell_of(position.x), cell_of(position.y)}; }

/// Appends the cells in which a line is filed. The walk skips some that the line crosses; tracks rely on it.
void append_cells(const Line& line, std::vector<Cell>& cells, const Rules& rules = {});

/// Whether the desktop programs, whose walk rounds differently, file the line in the same cells.
bool filed_alike_everywhere(const Line& line, GridVersion version = GridVersion::v6_2);

}  // namespace sledsong::physics
