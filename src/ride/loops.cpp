#include "ride/loops.hpp"

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "math/vec2.hpp"

namespace sledsong::ride {
namespace {

/// A flight this long ends a run, so that a flip is not taken for a loop.
constexpr int least_flight_frames = 10;
/// He leaves a loop's lines before the circle closes.
constexpr double turn_allowance = 0.4;
/// The way in may cross the way out while he is in the air, this long before or after the run.
constexpr int crossing_margin_frames = frames_per_second;
/// Steps closer together than this cross only by a wobble.
constexpr std::size_t least_crossing_frames = 15;

bool crosses_itself(std::span<const Frame> path) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        for (std::size_t j = i + least_crossing_frames; j < path.size(); ++j) {
            if (segments_cross(path[i - 1].centre, path[i].centre, path[j - 1].centre, path[j].centre)) return true;
        }
    }
    return false;
}

int loops_in_run(std::span<const Frame> frames, int begin, int end) {
    const std::span<const Frame> run = stretch(frames, begin, end);
    if (std::ranges::none_of(run, &Frame::overhead)) return 0;
    const auto turns = static_cast<int>(std::abs(sled_turning(run)) / math::full_turn + turn_allowance);
    if (turns == 0) return 0;
    return crosses_itself_near(frames, begin, end) ? turns : 0;
}

}  // namespace

bool crosses_itself_near(std::span<const Frame> frames, int begin, int end) {
    return crosses_itself(stretch(frames, begin - crossing_margin_frames, end + crossing_margin_frames));
}

int count_loops(std::span<const Frame> frames, int first_frame, int last_frame) {
    int loops = 0;
    int run_begin = std::max(first_frame, 0);
    int run_end = run_begin;  // Just after the last touch.
    for (int frame = run_begin; frame <= last_frame && frame < std::ssize(frames); ++frame) {
        if (!frames[frame].touching) continue;
        if (frame - run_end >= least_flight_frames) {
            loops += loops_in_run(frames, run_begin, run_end);
            run_begin = frame;
        }
        run_end = frame + 1;
    }
    return loops + loops_in_run(frames, run_begin, run_end);
}

}  // namespace sledsong::ride
