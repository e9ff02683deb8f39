#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "ride/checks/checks.hpp"
#include "ride/checks/swings.hpp"
#include "ride/loops.hpp"

namespace sledsong::ride::checks {
namespace {

/// He may leave the last turn before the circle closes.
constexpr double least_last_turn = 0.6;
constexpr std::size_t fewest_coil_turns = 3;
constexpr double least_spiral_ratio = 1.25;

using Turn = std::span<const Frame>;

/// Each full turn of his heading, either way, in which he touches a line overhead.
std::vector<Turn> turns_overhead(std::span<const Frame> frames) {
    struct Bearing {
        double angle = 0;
        std::size_t frame = 0;
    };
    std::vector<Turn> turns;
    Bearing now;
    Bearing least;
    Bearing most;
    const auto keep = [&](std::size_t first, std::size_t last) {
        const Turn turn = frames.subspan(first, last + 1 - first);
        if (std::ranges::any_of(turn, &Frame::overhead)) turns.push_back(turn);
    };
    for (std::size_t i = 1; i < frames.size(); ++i) {
        now.angle += math::wrapped(math::angle_of(frames[i].velocity) - math::angle_of(frames[i - 1].velocity));
        now.frame = i;
        if (now.angle < least.angle) least = now;
        if (now.angle > most.angle) most = now;
        if (most.angle - least.angle < math::full_turn) continue;
        keep(std::min(least.frame, most.frame), i);
        least = most = now;
    }
    if (most.angle - least.angle >= least_last_turn * math::full_turn)
        keep(std::min(least.frame, most.frame), std::max(least.frame, most.frame));
    return turns;
}

bool has_loops(const Passage& passage, std::size_t count) {
    return turns_overhead(passage.frames).size() >= count &&
           crosses_itself_near(passage.ride->frames, passage.first_frame, passage.last_frame + 1);
}

}  // namespace

bool loop(const Passage& passage) {
    return has_loops(passage, 1) || count_loops(passage.ride->frames, passage.first_frame, passage.last_frame) > 0;
}

bool double_loop(const Passage& passage) { return has_loops(passage, 2); }

bool coil(const Passage& passage) { return has_loops(passage, fewest_coil_turns); }

bool spiral(const Passage& passage) {
    // One turn may lie inside another, so his path need not cross.
    const std::vector<Turn> turns = turns_overhead(passage.frames);
    if (turns.size() < fewest_coil_turns) return false;
    const auto [less_px, more_px] = std::minmax({greatest_rise_px(turns.front()), greatest_rise_px(turns.back())});
    return more_px >= least_spiral_ratio * less_px;
}

}  // namespace sledsong::ride::checks
