#include "ride/checks/swings.hpp"

#include <algorithm>
#include <limits>

namespace sledsong::ride::checks {
namespace {

double greatest_gain_px(std::span<const Frame> frames, double downwards) {
    double least = std::numeric_limits<double>::infinity();
    double gain = 0;
    for (const Frame& frame : frames) {
        least = std::min(least, downwards * frame.centre.y);
        gain = std::max(gain, downwards * frame.centre.y - least);
    }
    return gain;
}

}  // namespace

std::vector<Reversal> reversals_along(double Vec2::* axis, std::span<const Frame> frames, double least_px) {
    std::vector<Reversal> reversals;
    int way = 0;  // Not known until he has gone far enough.
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const Frame& frame : frames) {
        const double at = frame.centre.*axis;
        low = std::min(low, at);
        high = std::max(high, at);
        const int now = way <= 0 && at - low >= least_px ? 1 : way >= 0 && high - at >= least_px ? -1 : way;
        if (now == way) continue;
        if (way != 0) reversals.push_back({way > 0 ? high : low, way > 0});
        way = now;
        low = high = at;
    }
    return reversals;
}

double greatest_rise_px(std::span<const Frame> frames) { return greatest_gain_px(frames, -1); }
double greatest_drop_px(std::span<const Frame> frames) { return greatest_gain_px(frames, 1); }

}  // namespace sledsong::ride::checks
