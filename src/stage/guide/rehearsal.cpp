#include "stage/guide/rehearsal.hpp"

#include "ride/cue_checks.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::stage {

std::vector<int> figures_lost_in(const Guide& guide, const Staging& staging) {
    // The ride will stray from the guide a little, so the figure must show even at this size.
    constexpr double scale = 0.85;
    ride::Ride ride;
    for (std::size_t i = 0; i < guide.path.size(); ++i)
        ride.frames.push_back(
            {.centre = guide.path[i] * scale, .velocity = (guide.path[i] - guide.path[i > 0 ? i - 1 : 0]) * scale});
    const physics::Grid no_lines({});
    std::vector<int> lost;
    for (int i = 0; i < count_of(staging.placements); ++i) {
        const Placement& placement = staging.placements[i];
        const Cue cue{.kind = placement.kind, .frame = placement.marks.front(), .end_frame = placement.marks.back()};
        if (figure_for(cue.kind).is_ground && cue.frame >= guide.steps.front().frame &&
            !ride::meets(ride, no_lines, cue))
            lost.push_back(i);
    }
    return lost;
}

}  // namespace sledsong::stage
