#pragma once

#include <span>

#include "physics/wide/rough_ride.hpp"
#include "plan/search/footprint.hpp"
#include "plan/search/tally.hpp"

namespace sledsong::plan {

/// A trial that is ridden exactly.
struct Final {
    Trial* trial = nullptr;
    std::vector<Line> lines;  ///< As they will be saved.
    physics::Rider rider;     ///< As the step ends.
    int frame = 0;
    Footprint footprint;
};

/// Rides trials side by side, and gives each its outcome or its rejection.
class TestRides {
public:
    explicit TestRides(physics::Simd simd) : rough_(simd), exact_(simd) {}

    /// Roughly, and only until he is airborne. The flight is then worked out, which is nearly exact and much cheaper.
    void estimate(std::span<Trial* const> trials, const Task& task, Tally& tally);

    /// Exactly, to the step's end. There are no more than a wide ride has lanes.
    void ride_exactly(std::span<Final> finals, const Task& task, Tally& tally);

private:
    physics::RoughRide rough_;
    physics::WideRide exact_;
};

}  // namespace sledsong::plan
