#include "math/trig.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "math/random.hpp"

namespace sledsong::math {
namespace {

TEST(Trig, AgreesWithTheStandardLibraryToTenPlaces) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const double angle = random.between(-50, 50);
        const Vec2 unit = direction(angle);
        EXPECT_NEAR(unit.x, std::cos(angle), 1e-10);
        EXPECT_NEAR(unit.y, std::sin(angle), 1e-10);
        EXPECT_NEAR(angle_of(unit), std::atan2(unit.y, unit.x), 1e-10);
        EXPECT_NEAR(wrapped(angle), std::remainder(angle, full_turn), 1e-10);
        EXPECT_NEAR(arcsine(unit.y), std::asin(unit.y), 1e-8);
    }
}

TEST(Trig, HasAnAnswerAtTheEdges) {
    EXPECT_EQ(angle_of({0, 0}), 0);
    EXPECT_EQ(arcsine(2), pi / 2);
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU); }

TEST(Random, BranchesDifferAndLeaveTheirParentAlone) {
    const Random parent(7);
    EXPECT_NE(parent.branch(1).next(), parent.branch(2).next());
    EXPECT_EQ(parent.branch(1).next(), Random(7).branch(1).next());
}

}  // namespace
}  // namespace sledsong::math
