#include "physics/grid.hpp"

#include <algorithm>
#include <tuple>

namespace sledsong::physics {

Grid::Grid(std::span<const Line> lines) : surfaces_(lines.size()) {
    std::vector<Cell> cells;
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        if (!collides(lines[i])) continue;
        surfaces_[i] = surface_of(lines[i]);
        cells.clear();
        append_cells(lines[i], cells);
        for (const Cell cell : cells) filings_.push_back({cell, i});
    }
    std::ranges::sort(filings_, [&](const Filing& a, const Filing& b) {
        if (a.cell != b.cell) return a.cell < b.cell;
        return std::tie(lines[a.line].id, a.line) > std::tie(lines[b.line].id, b.line);
    });
    for (std::size_t i = 0, in_cell = 0; i < filings_.size(); ++i) {
        in_cell = i > 0 && filings_[i].cell == filings_[i - 1].cell ? in_cell + 1 : 1;
        fullest_cell_ = std::max(fullest_cell_, in_cell);
    }
}

void Grid::append_around(Cell cell, std::vector<std::uint32_t>& lines) const {
    for (std::int32_t x = cell.x - 1; x <= cell.x + 1; ++x) {
        auto filing = std::ranges::lower_bound(filings_, Cell{x, cell.y - 1}, {}, &Filing::cell);
        for (; filing != filings_.end() && filing->cell <= Cell{x, cell.y + 1}; ++filing) lines.push_back(filing->line);
    }
}

}  // namespace sledsong::physics
