#include "physics/cells.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace sledsong::physics {
namespace {

std::vector<Cell> cells_of(Vec2 from, Vec2 to) {
    std::vector<Cell> cells;
    append_cells({.from = from, .to = to}, cells);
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

TEST(Cells, ALineThatTheDesktopFilesElsewhereIsFound) {
    EXPECT_FALSE(filed_alike_everywhere({.from = {27, 42}, .to = {11, -6}}));
    EXPECT_TRUE(filed_alike_everywhere({.from = {1, 1}, .to = {40, 20}}));
}

}  // namespace
}  // namespace sledsong::physics
