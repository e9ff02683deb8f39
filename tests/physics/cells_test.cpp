#include "physics/cells.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sledsong::physics {
namespace {

std::vector<Cell> cells_of(Vec2 from, Vec2 to, const Rules& rules = {}) {
    std::vector<Cell> cells;
    append_cells({.from = from, .to = to}, cells, rules);
    return cells;
}

TEST(Cells, RoundDownOnBothSidesOfZero) {
    EXPECT_EQ(cell_of(13.99), 0);
    EXPECT_EQ(cell_of(14.0), 1);
    EXPECT_EQ(cell_of(-0.01), -1);
    EXPECT_EQ(cell_of(-14.0), -1);
    EXPECT_EQ(cell_of(-14.01), -2);
}

TEST(Cells, AreBoundedForARiderWhoFallsForever) {
    EXPECT_EQ(cell_of(1e300), cell_of(std::numeric_limits<double>::infinity()));
    EXPECT_LT(cell_of(std::nan("")), 0);
}

TEST(Cells, FollowALineAcrossTheGrid) {
    EXPECT_EQ(cells_of({1, 1}, {40, 20}), (std::vector<Cell>{{0, 0}, {1, 0}, {1, 1}, {2, 1}}));
    EXPECT_EQ(cells_of({1, 1}, {5, 5}), (std::vector<Cell>{{0, 0}}));
}

TEST(Cells, DifferBetweenTheGridsAndPrograms) {
    const auto holds = [](const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; };
    EXPECT_TRUE(holds(cells_of({27, 42}, {11, -6}), {0, 0}));
    EXPECT_FALSE(holds(cells_of({27, 42}, {11, -6}, {.program = Program::desktop}), {0, 0}));
    // Among negative cells 6.2 strides over some, and the older grids do not.
    const std::vector<Cell> row{{-4, -1}, {-3, -1}, {-2, -1}, {-1, -1}};
    EXPECT_EQ(cells_of({-43, -1}, {-1, -1}, {.grid = GridVersion::v6_1}), row);
    EXPECT_EQ(cells_of({-1, -1}, {-43, -1}, {.grid = GridVersion::v6_0}), row);
    EXPECT_NE(cells_of({-43, -1}, {-1, -1}), row);
}

TEST(Cells, ALineThatTheDesktopFilesElsewhereIsFound) {
    EXPECT_FALSE(filed_alike_everywhere({.from = {27, 42}, .to = {11, -6}}));
    EXPECT_TRUE(filed_alike_everywhere({.from = {1, 1}, .to = {40, 20}}));
}

}  // namespace
}  // namespace sledsong::physics
