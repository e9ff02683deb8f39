#include "plan/crash.hpp"

#include <algorithm>
#include <limits>

#include "physics/cells.hpp"
#include "physics/single_ride.hpp"

namespace sledsong::plan {
namespace {

constexpr double ground_depth_px = 26;
constexpr int tumbling_frames = 3 * frames_per_second;

Vec2 in_hundredths(Vec2 point) { return {std::floor(point.x * 100) / 100, std::floor(point.y * 100) / 100}; }

/// It faces him `gap_share` of his next move ahead of his foremost point, and ends `height_px` above his runners.
physics::BoostedLine post_for(const State& state, const Heading& way, double gap_share, double height_px) {
    double front_px = -std::numeric_limits<double>::infinity();
    double low_px = front_px;
    for (const physics::Point& point : state.rider->points) {
        front_px = std::max(front_px, dot(position_of(point) - state.body.centre, way.along()));
        low_px = std::max(low_px, dot(position_of(point) - state.body.centre, way.into_ground()));
    }
    const Vec2 face = state.body.centre + way.along() * (front_px + gap_share * length(state.body.velocity));
    return {in_hundredths(face + way.into_ground() * ground_depth_px),
            in_hundredths(face + way.into_ground() * (low_px - height_px)), way.hand < 0};
}

/// From behind the post's foot, on as he was going, and then up until it stops him.
Lines ground_from(Vec2 foot, const Heading& way, double speed) {
    constexpr double behind_px = 45;
    const Heading heading{way.hand, std::clamp(way.slope, 0.0, math::radians(35))};
    Lines lines;
    draw({.start = {foot - heading.along() * behind_px, heading},
          .pad_px = behind_px,
          .curve_px = 200 + 45 * speed,
          .bend = heading.slope + math::radians(32)},
         16, lines);
    return lines;
}

/// How fast he flies on, if the lines throw him off on the next frame.
std::optional<double> throw_by(const Lines& lines, const physics::Rider& rider) {
    std::vector<Line> laid;
    for (const physics::BoostedLine& line : lines)
        laid.emplace_back(line.top()).id = static_cast<std::int32_t>(laid.size() + 1);
    if (!std::ranges::all_of(laid, [](const Line& line) { return physics::filed_alike_everywhere(line); }))
        return std::nullopt;
    const physics::Grid grid(laid);
    physics::SingleRide ride(grid, rider);
    ride.advance();
    if (!physics::crashed(ride.rider()) || std::ranges::count(ride.touched(), 0U) == 0) return std::nullopt;
    const Vec2 from = position_of(ride.rider().points[physics::butt]);
    for (int frame = 0; frame < 8; ++frame) ride.advance();
    return length(position_of(ride.rider().points[physics::butt]) - from);
}

}  // namespace

std::shared_ptr<Run> crash_after(const std::shared_ptr<Run>& before, const Past& past) {
    const State& state = before->state;
    const Heading way = Heading::of(state.body.velocity, state.body.velocity.x < 0 ? -1 : 1);
    auto run = std::make_shared<Run>();
    double furthest_px = 0;
    for (const double lean : {0.0, -0.25, 0.25}) {
        for (const double gap_share : {0.05, 0.25, 0.5}) {
            for (const double height_px : {2.5, 4.0, 6.5, 10.0, 24.0}) {
                Lines lines{post_for(state, {way.hand, way.slope + lean}, gap_share, height_px)};
                std::ranges::copy(ground_from(lines.front().from, way, length(state.body.velocity)),
                                  std::back_inserter(lines));
                const std::optional<double> thrown_px = throw_by(lines, *state.rider);
                if (!thrown_px || *thrown_px <= furthest_px || past.is_disturbed_by(lines, *before)) continue;
                furthest_px = *thrown_px;
                run->lines = std::move(lines);
            }
        }
    }
    if (run->lines.empty()) return nullptr;
    run->before = before;
    run->depth = before->depth + 1;
    run->state = state;
    run->state.frame += tumbling_frames;
    run->begins_on_hit = run->at_end = true;
    run->measure_bounds();
    return run;
}

}  // namespace sledsong::plan
