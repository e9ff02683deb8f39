#include "physics/single_ride.hpp"

#include "physics/solver.hpp"

namespace sledsong::physics {

SingleRide::SingleRide(const Grid& grid, const Rider& rider)
    : grid_(&grid), rider_(rider), is_touched_(grid.line_count()) {
    for (Neighbourhood& neighbourhood : neighbourhoods_) neighbourhood.lines.reserve(grid.most_around());
    touched_.reserve(grid.line_count());
}

const std::vector<std::uint32_t>& SingleRide::lines_around(Cell cell) {
    Neighbourhood& kept = neighbourhoods_[(cell.x & 3) * 4 + (cell.y & 3)];
    if (kept.cell != cell) {
        kept.cell = cell;
        kept.lines.clear();
        grid_->append_around(cell, kept.lines);
    }
    return kept.lines;
}

void SingleRide::advance() {
    for (const std::uint32_t line : touched_) is_touched_[line] = false;
    touched_.clear();
    physics::advance(rider_, [this](std::array<Point, point_count>& points) {
        for (std::size_t i = 0; i < point_count; ++i) {
            for (const std::uint32_t line : lines_around(cell_of(position_of(points[i])))) {
                if (!touch(points[i], frictions[i], grid_->surface(line)) || is_touched_[line]) continue;
                is_touched_[line] = true;
                touched_.push_back(line);
            }
        }
    });
}

}  // namespace sledsong::physics
