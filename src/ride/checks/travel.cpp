#include <algorithm>
#include <cmath>

#include "ride/checks/checks.hpp"
#include "ride/checks/swings.hpp"

namespace sledsong::ride::checks {
namespace {

constexpr double least_way_back_px = 5;  ///< Less is only a wobble on a wall.
constexpr std::size_t fewest_swings = 3;
constexpr double least_switchback_px = 100;
constexpr double least_sprint_gain = 1.25;
constexpr double least_sprint_px_per_frame = 7;

}  // namespace

bool pendulum(const Passage& passage) {
    return reversals_along(&Vec2::x, passage.frames, least_way_back_px).size() >= fewest_swings &&
           std::ranges::none_of(passage.frames, &Frame::overhead);
}

bool switchback(const Passage& passage) {
    const std::vector<Reversal> turns = reversals_along(&Vec2::x, passage.frames, least_way_back_px);
    const auto far_apart = [](Reversal a, Reversal b) { return std::abs(b.at_px - a.at_px) >= least_switchback_px; };
    return std::ranges::adjacent_find(turns, far_apart) != turns.end() &&
           passage.frames.back().centre.y > passage.frames.front().centre.y;
}

bool sprint(const Passage& passage) {
    if (passage.frames.empty()) return false;
    const auto speed_of = [](const Frame& frame) { return length(frame.velocity); };
    const auto [slowest, fastest] = std::ranges::minmax(passage.frames, {}, speed_of);
    return speed_of(fastest) >= std::max(least_sprint_px_per_frame, least_sprint_gain * speed_of(slowest));
}

}  // namespace sledsong::ride::checks
