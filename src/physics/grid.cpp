#include "physics/grid.hpp"

#include <algorithm>
#include <tuple>

namespace sledsong::physics {

Grid::Grid(std::span<const Line> lines, const Rules& rules) : rules_(rules), lines_(lines) {
    filings_.reserve(3 * lines.size());
    std::vector<Cell> cells;
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        if (!collides(lines[i])) continue;
        cells.clear();
        append_cells(lines[i], cells, rules);
        for (const Cell cell : cells) filings_.push_back({cell, i});
    }
    std::ranges::sort(filings_, [&](const Filing& a, const Filing& b) {
        if (a.cell != b.cell) return a.cell < b.cell;
        return std::tie(lines[a.line].id, a.line) > std::tie(lines[b.line].id, b.line);
    });
    // The desktop's walk can come back to a cell.
    const auto repeats = std::ranges::unique(
        filings_, [](const Filing& a, const Filing& b) { return a.cell == b.cell && a.line == b.line; });
    filings_.erase(repeats.begin(), repeats.end());
}

void Grid::append_around(Cell cell, std::vector<std::uint32_t>& lines) const {
    const auto reach = static_cast<std::int32_t>(1 + rules_.gravity_well_px / cell_size_px);
    for (std::int32_t x = cell.x - reach; x <= cell.x + reach; ++x) {
        auto filing = std::ranges::lower_bound(filings_, Cell{x, cell.y - reach}, {}, &Filing::cell);
        for (; filing != filings_.end() && filing->cell <= Cell{x, cell.y + reach}; ++filing)
            lines.push_back(filing->line);
    }
}

}  // namespace sledsong::physics
