#include "physics/wide/course.hpp"

#include <algorithm>

#include "math/lane_values.hpp"

namespace sledsong::physics {

void Course::assign(std::span<const Line> lines) {
    lines_ = lines;
    members_.clear();
    bounds_.clear();
    group_bounds_.clear();
    cells_.clear();
    for (const Line& line : lines) {
        if (bounds_.size() % lines_per_group == 0) group_bounds_.emplace_back();
        members_.push_back({collides(line) ? surface_of(line) : Surface{}});
        bounds_.push_back(collides(line) ? bounds_of(members_.back().surface) : Box{});
        group_bounds_.back().include(bounds_.back());
    }
}

void Course::find_near(const Box& box, std::vector<std::uint32_t>& near) const {
    near.clear();
    for (std::size_t group = 0; group < group_bounds_.size(); ++group) {
        if (!group_bounds_[group].overlaps(box)) continue;
        const std::size_t end = std::min(bounds_.size(), (group + 1) * lines_per_group);
        const std::size_t first = group * lines_per_group;
        unsigned within = 0;
        for (std::size_t line = first; line < end; ++line)
            within |= unsigned{bounds_[line].overlaps(box)} << (line - first);
        math::for_each_bit(within,
                           [&](std::size_t place) { near.push_back(static_cast<std::uint32_t>(first + place)); });
    }
}

void Course::append_tests(std::uint32_t line, Cell cell, std::vector<std::uint32_t>& tests) {
    Member& member = members_[line];
    if (member.cell_count == 0) {
        member.first_cell = static_cast<std::uint32_t>(cells_.size());
        append_cells(lines_[line], cells_);
        member.cell_count = static_cast<std::uint32_t>(cells_.size()) - member.first_cell;
    }
    for (const Cell filed : std::span(cells_).subspan(member.first_cell, member.cell_count)) {
        const std::uint32_t column = static_cast<std::uint32_t>(filed.x) - static_cast<std::uint32_t>(cell.x) + 1;
        const std::uint32_t row = static_cast<std::uint32_t>(filed.y) - static_cast<std::uint32_t>(cell.y) + 1;
        if (column < 3 && row < 3) tests.push_back((column * 3 + row) << line_bits | (line_mask - line));
    }
}

}  // namespace sledsong::physics
