#pragma once

#include <memory>
#include <vector>

#include "plan/leg.hpp"
#include "plan/search/wake.hpp"

namespace sledsong::plan {

/// A ride from frame 0, as its last leg and the run before it. Runs share their pasts, and never change once kept.
struct Run {
    Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    Run(Run&&) = delete;
    Run& operator=(Run&&) = delete;
    ~Run();

    std::shared_ptr<Run> before;
    Footing footing;
    std::vector<Line> lines;  ///< The last leg's.
    Wake wake;
    Box bounds;              ///< Of the last leg's lines and wake.
    Box bounds_to_date;      ///< Of the whole ride's.
    int landing_index = -1;  ///< The landing on the first of `lines`, if any.
    Manner manner;
    double cost = 0;
    double outlook = 0;

    double rank() const { return cost + outlook; }
};

using Beam = std::vector<std::shared_ptr<Run>>;

/// At rest on a gentle slope, on frame 0.
std::shared_ptr<Run> starting_run(Vec2 position);

/// The last lines of a run that ends rolling, which he can still touch in the next leg.
std::span<const Line> lines_under_him(const Run& run);

/// Whether the last leg, which was ridden by itself, is also what happens on the whole track, and is tidy there.
bool fits_its_past(const Run& run);

/// Sets the bounds, once the lines and the wake are final.
void measure_bounds(Run& run);

}  // namespace sledsong::plan
