#include "physics/scarf.hpp"

#include <gtest/gtest.h>

#include "physics/single_ride.hpp"

namespace sledsong::physics {
namespace {

TEST(Scarf, KeepsItsLinksAndStreamsBehindHim) {
    const std::vector<Line> floor{{.id = 1, .from = {-20, 5}, .to = {2000, 5}}};
    const Grid grid(floor);
    SingleRide ride(grid, rider_at({}, {8, 0}));
    Scarf scarf({}, {8, 0});
    for (int frame = 0; frame < 60; ++frame) {
        ride.advance();
        scarf.follow(ride.rider());
    }
    const Vec2 neck = position_of(ride.rider().points[shoulder]);
    Vec2 last = neck;
    for (const Vec2 knot : scarf.knots()) {
        EXPECT_NEAR(length(knot - last), 2, 1e-9);
        last = knot;
    }
    EXPECT_LT(last.x, neck.x - 10);
}

}  // namespace
}  // namespace sledsong::physics
