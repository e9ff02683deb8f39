#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "ride/checks/checks.hpp"

namespace sledsong::ride::checks {
namespace {

constexpr std::size_t least_air_frames = 3;
constexpr double least_arc_px = 17;  ///< His own length.
constexpr double least_flip_turns = 0.8;
constexpr double least_fall_px = 80;

/// From his last frame on a line to his first back on one.
using Flight = std::span<const Frame>;

bool any_flight(std::span<const Frame> frames, bool (*will_do)(Flight)) {
    std::optional<std::size_t> left;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!frames[i].touching) continue;
        if (left && i - *left > least_air_frames && will_do(frames.subspan(*left, i - *left + 1))) return true;
        left = i;
    }
    return false;
}

double top_y(Flight flight) {
    return std::ranges::min(flight, {}, [](const Frame& frame) { return frame.centre.y; }).centre.y;
}

}  // namespace

bool arc(const Passage& passage) {
    return any_flight(passage.frames, [](Flight flight) {
        return std::min(flight.front().centre.y, flight.back().centre.y) - top_y(flight) >= least_arc_px;
    });
}

bool flip(const Passage& passage) {
    // What the landing does to the sled is no part of it.
    return any_flight(passage.frames, [](Flight flight) {
        return std::abs(sled_turning(flight.first(flight.size() - 1))) >= least_flip_turns * math::full_turn;
    });
}

bool fall(const Passage& passage) {
    return any_flight(passage.frames,
                      [](Flight flight) { return flight.back().centre.y - top_y(flight) >= least_fall_px; });
}

}  // namespace sledsong::ride::checks
