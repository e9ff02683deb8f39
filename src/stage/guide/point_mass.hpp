#pragma once

#include <algorithm>

#include "stage/guide/guide.hpp"

/// What a point with his weight can do in one step.
namespace sledsong::stage {

/// The rules take him to be at least so fast.
inline constexpr double crawling_speed = 1.2;

struct Range {
    double least = 0;
    double most = 0;

    double hold(double value) const { return std::clamp(value, least, std::max(least, most)); }
};

/// How far the line can turn him after he has landed on it. Positive is into a valley.
Range bends(const Step& step, const Tuning& tuning, double slope, double speed);

/// His speed at the line's end without boost, once the pad is set.
double coasting_speed(const Step& step, const Tuning& tuning);

/// What boost can add to his speed over the step, once the pad is set.
Range gains(const Step& step, const Tuning& tuning);

/// Adds its frames to the path, and returns his velocity on the last.
Vec2 trace(const Step& step, std::vector<Vec2>& path);

}  // namespace sledsong::stage
