#pragma once

#include <memory>
#include <vector>

#include "plan/costs.hpp"
#include "plan/search/footprint.hpp"

namespace sledsong::plan {

/// A ride from frame 0, as its last step and the run before it. Runs share their pasts.
struct Run {
    Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    Run(Run&&) = delete;
    Run& operator=(Run&&) = delete;
    ~Run();

    std::shared_ptr<Run> before;
    int depth = 0;  ///< The number of runs before it.
    State state;
    Lines lines;  ///< The last step's.
    Footprint footprint;
    Box bounds;  ///< Of those two.

    bool begins_on_hit = false;
    bool in_shape = false;  ///< It is within a loop, or on a wall or a ceiling, where no new guide could take him up.
    bool at_end = false;
    std::optional<std::size_t> move;
    Bill bill{};
    double cost = 0;  ///< Of all its steps.

    int first_frame() const { return before ? before->state.frame + 1 : 0; }

    /// Once the lines and the footprint are final.
    void measure_bounds();
};

using Beam = std::vector<std::shared_ptr<Run>>;

/// At rest on a gentle slope, on frame 0.
std::shared_ptr<Run> starting_run(Vec2 position);

/// About where he is on each frame.
std::vector<Vec2> path_of(const Run& last);

/// From the first to this one.
std::vector<const Run*> runs_up_to(const Run& last);

}  // namespace sledsong::plan
