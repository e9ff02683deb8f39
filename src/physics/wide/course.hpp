#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/box.hpp"
#include "physics/cells.hpp"
#include "physics/surface.hpp"

namespace sledsong::physics {

/// The few lines of one candidate ride. It gives the order of testing that a `Grid` of them would, without the cost
/// of filing them all. Lines are known by their place, and their ids must rise with it.
class Course {
public:
    /// The lines must outlive their use. It keeps its memory, so a search that reuses it soon stops allocating.
    void assign(std::span<const Line> lines);

    /// Replaces `near` with the lines that a point within `box` might touch.
    void find_near(const Box& box, std::vector<std::uint32_t>& near) const;

    /// Notes each test that a point in `cell` makes against `line`. Sorted, the tests are in the grid's order.
    void append_tests(std::uint32_t line, Cell cell, std::vector<std::uint32_t>& tests);
    static std::uint32_t line_of(std::uint32_t test) { return line_mask - (test & line_mask); }

    const Surface& surface(std::uint32_t line) const { return members_[line].surface; }

private:
    static constexpr std::uint32_t line_bits = 28;
    static constexpr std::uint32_t line_mask = (1U << line_bits) - 1;
    static constexpr std::size_t lines_per_group = 8;

    struct Member {
        Surface surface;
        /// Its part of `cells_`, which is empty until he first comes near.
        std::uint32_t first_cell = 0;
        std::uint32_t cell_count = 0;
    };

    std::span<const Line> lines_;
    std::vector<Member> members_;
    std::vector<Box> bounds_;
    std::vector<Box> group_bounds_;
    std::vector<Cell> cells_;
};

}  // namespace sledsong::physics
