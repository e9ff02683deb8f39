#include "plan/search/footprint.hpp"

#include <gtest/gtest.h>

#include "physics/single_ride.hpp"
#include "support/terrain.hpp"

namespace sledsong::plan {
namespace {

constexpr int ridden_step_frames = 30;

/// Every number of every frame.
std::vector<double> numbers_of_ride(const physics::Rider& rider, const std::vector<Line>& lines) {
    const physics::Grid grid(lines);
    physics::SingleRide ride(grid, rider);
    std::vector<double> numbers;
    for (int frame = 0; frame < ridden_step_frames; ++frame) {
        ride.advance();
        for (const auto& p : ride.rider().points) numbers.insert(numbers.end(), {p.x, p.y, p.prev_x, p.prev_y});
    }
    return numbers;
}

struct Verdicts {
    int cleared = 0;
    int disturbing = 0;
    int wrongly_cleared = 0;
};

/// Drops him on a slope, then tries stray lines close to his path, one at a time.
void try_stray_lines(math::Random random, bool extended, Verdicts& verdicts) {
    const Vec2 start{random.wobble() * 100000, random.wobble() * 100000};
    const physics::Rider rider = physics::rider_at(start, {random.between(-3, 9), random.between(-2, 4)});
    std::vector<Line> lines = testing::rolling_slope(random, start, 50, 6, 0);

    physics::WideRide wide(physics::best_simd());
    wide.keep_sweeps(true);
    wide.start(0, rider, lines);
    Footprint footprint;
    std::vector<Vec2> path;
    for (int frame = 0; frame < ridden_step_frames; ++frame) {
        wide.advance();
        footprint.add_frame(wide, 0);
        path.push_back(centre_of(wide.rider(0)));
    }
    wide.stop(0);

    const std::vector<double> undisturbed = numbers_of_ride(rider, lines);
    Line& stray = lines.emplace_back(Line{.id = 1000, .from_extended = extended, .to_extended = extended});
    for (int i = 0; i < 100; ++i) {
        const Vec2 near = path[random.next() % path.size()];
        stray.from = near + Vec2{random.between(-20, 20), random.between(-20, 20)};
        const Vec2 heading = math::direction(random.between(0, math::full_turn));
        stray.to = stray.from + heading * random.between(1, 25);
        stray.flipped = random.chance(0.5);
        const bool cleared = !footprint.disturbed_by(physics::surface_of(stray));
        const bool disturbs = numbers_of_ride(rider, lines) != undisturbed;
        verdicts.cleared += cleared ? 1 : 0;
        verdicts.disturbing += disturbs ? 1 : 0;
        verdicts.wrongly_cleared += cleared && disturbs ? 1 : 0;
    }
}

void expect_conservative(bool extended) {
    Verdicts verdicts;
    for (std::uint64_t seed = 0; seed < 20; ++seed) try_stray_lines(math::Random(seed), extended, verdicts);
    EXPECT_EQ(verdicts.wrongly_cleared, 0);
    EXPECT_GT(verdicts.cleared, 400);
    EXPECT_GT(verdicts.disturbing, 400);
}

TEST(Footprint, ClearsOnlyLinesThatChangeNoBitOfTheRide) { expect_conservative(false); }

TEST(Footprint, AllowsForExtendedEnds) { expect_conservative(true); }

}  // namespace
}  // namespace sledsong::plan
