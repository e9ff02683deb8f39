#include "plan/search/run.hpp"

#include <algorithm>

#include "physics/cells.hpp"

namespace sledsong::plan {
namespace {

/// Lines that he has only just left, or is about to meet, are near him by design.
constexpr int neighbouring_frames = 16;
constexpr double neighbouring_px = 60;

bool fits(const Run& run, const Run& earlier) {
    const int start_frame = run.before->footing.frame;
    const int since_frames = start_frame - earlier.footing.frame;
    const std::size_t shared = &earlier == run.before.get() ? lines_under_him(earlier).size() : 0;
    const bool joined = since_frames == 0 && earlier.footing.rolling;
    const int apart_frames = joined ? 3 * neighbouring_frames : neighbouring_frames - since_frames;

    const auto in_his_way = [&](const Line& line) {
        const physics::Surface surface = physics::surface_of(line);
        return run.wake.disturbed_by(surface) || run.wake.brushes(surface, apart_frames, run.wake.frame_count());
    };
    double laid_px = 0;
    const auto across_his_past = [&](const Line& line) {
        const physics::Surface surface = physics::surface_of(line);
        const int end = earlier.wake.frame_count() - (laid_px < neighbouring_px ? apart_frames : 0);
        laid_px += length(line.to - line.from);
        return earlier.wake.disturbed_by(surface) || earlier.wake.brushes(surface, 0, end);
    };
    return std::ranges::none_of(std::span(earlier.lines).first(earlier.lines.size() - shared), in_his_way) &&
           std::ranges::none_of(run.lines, across_his_past);
}

}  // namespace

Run::~Run() {
    // One at a time, because a long song's chain of destructors would overflow the stack.
    while (before && before.use_count() == 1) before = std::shared_ptr<Run>(std::move(before->before));
}

std::shared_ptr<Run> starting_run(Vec2 position) {
    Runway ledge{.start = {position + Vec2{-10, 4}, {1, math::radians(9)}}, .arc_count = 1};
    ledge.arcs[0].length_px = 33;
    auto run = std::make_shared<Run>();
    const physics::Rider rider = physics::rider_at(position);
    run->footing = {.rider = rider, .body = body_of(rider), .lip = draw(ledge, 1, run->lines), .rolling = true};
    measure_bounds(*run);
    return run;
}

std::span<const Line> lines_under_him(const Run& run) {
    if (!run.footing.rolling) return {};
    const double reach_px = length(run.footing.lip.at - run.footing.body.centre) + 25;
    std::size_t count = 0;
    for (double length_px = 0; count < run.lines.size() && length_px < reach_px;) {
        const Line& line = run.lines[run.lines.size() - ++count];
        length_px += length(line.to - line.from);
    }
    return std::span(run.lines).last(count);
}

void measure_bounds(Run& run) {
    run.bounds = run.wake.bounds();
    for (const Line& line : run.lines) run.bounds.include(physics::bounds_of(physics::surface_of(line)));
    run.bounds = run.bounds.grown(2);
    run.bounds_to_date = run.bounds;
    if (run.before) run.bounds_to_date.include(run.before->bounds_to_date);
    constexpr int recent_legs = 5;
    run.footing.lowest_y = run.bounds.high.y;
    const Run* earlier = run.before.get();
    for (int i = 1; i < recent_legs && earlier != nullptr; ++i, earlier = earlier->before.get()) {
        run.footing.lowest_y = std::max(run.footing.lowest_y, earlier->bounds.high.y);
    }
}

bool fits_its_past(const Run& run) {
    // He loses height as he goes, so the walk back soon reaches a past that lies wholly above him.
    for (const Run* earlier = run.before.get(); earlier != nullptr && earlier->bounds_to_date.overlaps(run.bounds);
         earlier = earlier->before.get()) {
        if (earlier->bounds.overlaps(run.bounds) && !fits(run, *earlier)) return false;
    }
    return std::ranges::all_of(run.lines, [](const Line& line) { return physics::filed_alike_everywhere(line); });
}

}  // namespace sledsong::plan
