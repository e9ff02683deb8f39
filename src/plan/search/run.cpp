#include "plan/search/run.hpp"

#include <algorithm>

namespace sledsong::plan {

Run::~Run() {
    // One at a time, because a long song's chain of destructors would overflow the stack.
    while (before && before.use_count() == 1) before = std::shared_ptr<Run>(std::move(before->before));
}

void Run::measure_bounds() {
    bounds = footprint.bounds();
    for (const physics::BoostedLine& line : lines) bounds.include(physics::bounds_of(physics::surface_of(line.top())));
    bounds = bounds.grown(2);
}

std::shared_ptr<Run> starting_run(Vec2 position) {
    auto run = std::make_shared<Run>();
    const physics::Rider rider = physics::rider_at(position);
    const Lip lip = draw({.start = {position + Vec2{-10, 4}, {1, math::radians(9)}}, .pad_px = 33}, 1, run->lines);
    run->state = {
        .rider = std::make_shared<physics::Rider>(rider), .body = body_of(rider), .lip = lip, .under = run->lines};
    run->measure_bounds();
    return run;
}

std::vector<Vec2> path_of(const Run& last) {
    std::vector<Vec2> path;
    path.reserve(last.state.frame + 1);
    for (const Run* run : runs_up_to(last)) {
        if (path.empty()) path.push_back(run->state.body.centre);
        for (int frame = 0; frame < run->footprint.frame_count(); ++frame)
            path.push_back(run->footprint.middle_on(frame));
    }
    return path;
}

std::vector<const Run*> runs_up_to(const Run& last) {
    std::vector<const Run*> runs;
    for (const Run* run = &last; run != nullptr; run = run->before.get()) runs.push_back(run);
    std::ranges::reverse(runs);
    return runs;
}

}  // namespace sledsong::plan
