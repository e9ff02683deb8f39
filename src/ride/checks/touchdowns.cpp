#include <algorithm>
#include <cmath>

#include "ride/checks/checks.hpp"

namespace sledsong::ride::checks {
namespace {

using physics::Surface;

constexpr double ceiling_normal_y = -0.5;
constexpr double wall_normal_y = 0.342;  ///< The cosine of 70 degrees.
constexpr int fewest_treads = 4;
constexpr double longest_tread_px = 45;
constexpr double joint_px = 0.5;  ///< Ends so close together are joined.
constexpr int impact_frames = 3;
constexpr double least_slam_px_per_frame = 3.5;

bool is_ceiling(const Surface& surface) { return surface.normal_y < ceiling_normal_y; }
bool is_floor(const Surface& surface) { return surface.normal_y > wall_normal_y; }
bool is_wall(const Surface& surface) { return std::abs(surface.normal_y) < wall_normal_y; }

/// A test of touchdowns.
auto on(const Passage& passage, bool (*is_wanted)(const Surface&)) {
    return [grid = passage.grid, is_wanted](const Touchdown& touchdown) {
        return std::ranges::any_of(touchdown.lines, [&](std::uint32_t line) { return is_wanted(grid->surface(line)); });
    };
}

std::array<Vec2, 2> ends_of(const Surface& surface) {
    return {{{surface.x, surface.y}, {surface.x + surface.dx, surface.y + surface.dy}}};
}

/// The lines that boost him lie just under the one that he rides, and may be reversed.
bool is_copy(const Surface& a, const Surface& b) {
    const auto [from, to] = ends_of(a);
    const auto [other_from, other_to] = ends_of(b);
    return std::min(std::max(length(from - other_from), length(to - other_to)),
                    std::max(length(from - other_to), length(to - other_from))) <= joint_px;
}

bool is_on_tread(const physics::Grid& grid, const Touchdown& touchdown) {
    if (touchdown.lines.empty()) return false;
    const Surface tread = grid.surface(touchdown.lines.front());
    const std::array<Vec2, 2> ends = ends_of(tread);
    const auto is_the_tread = [&](std::uint32_t line) { return is_copy(grid.surface(line), tread); };
    const auto is_joined = [&](Vec2 end) {
        std::vector<std::uint32_t> near;
        grid.append_around(physics::cell_of(end), near);
        return std::ranges::any_of(near, [&](std::uint32_t other) {
            const auto [from, to] = ends_of(grid.surface(other));
            return !is_the_tread(other) && std::min(length(from - end), length(to - end)) <= joint_px;
        });
    };
    return length(ends[1] - ends[0]) <= longest_tread_px && std::ranges::all_of(touchdown.lines, is_the_tread) &&
           std::ranges::none_of(ends, is_joined);
}

/// The change in his velocity that gravity does not explain.
double impact_of(const Touchdown& touchdown, std::span<const Frame> frames) {
    const std::span<const Frame> jolt = stretch(frames, touchdown.frame - 1, touchdown.frame + impact_frames);
    const Vec2 gained{0, static_cast<double>(jolt.size() - 1) * physics::gravity_px_per_frame2};
    return length(jolt.back().velocity - jolt.front().velocity - gained);
}

}  // namespace

bool ceiling(const Passage& passage) { return std::ranges::any_of(passage.touchdowns, on(passage, is_ceiling)); }

bool zigzag(const Passage& passage) {
    auto next = passage.touchdowns.begin();
    for (const auto is_wanted : {is_ceiling, is_floor, is_ceiling}) {
        next = std::find_if(next, passage.touchdowns.end(), on(passage, is_wanted));
        if (next == passage.touchdowns.end()) return false;
        ++next;
    }
    return true;
}

bool turnaround(const Passage& passage) {
    return !passage.frames.empty() && passage.frames.front().velocity.x * passage.frames.back().velocity.x < 0;
}

bool wall(const Passage& passage) {
    return turnaround(passage) && std::ranges::any_of(passage.touchdowns, on(passage, is_wall));
}

bool stairs(const Passage& passage) {
    return std::ranges::count_if(passage.touchdowns, [&](const Touchdown& touchdown) {
               return is_on_tread(*passage.grid, touchdown);
           }) >= fewest_treads;
}

bool slam(const Passage& passage) {
    return std::ranges::any_of(passage.touchdowns, [&](const Touchdown& touchdown) {
        return impact_of(touchdown, passage.ride->frames) >= least_slam_px_per_frame;
    });
}

}  // namespace sledsong::ride::checks
