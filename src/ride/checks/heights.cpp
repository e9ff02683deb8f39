#include <algorithm>
#include <cmath>

#include "ride/checks/checks.hpp"
#include "ride/checks/swings.hpp"

namespace sledsong::ride::checks {
namespace {

constexpr double least_contour_px = 20;
constexpr double least_wave_px = 2;  ///< Less is only his body shaking.
constexpr double least_climb_px = 60;
constexpr double least_plunge_px = 120;
constexpr double least_plunge_slope = 0.7002;  ///< The tangent of 35 degrees.
constexpr double least_valley_px = 15;
constexpr double least_peak_px = 60;

}  // namespace

bool contour(const Passage& passage) {
    const auto [less_px, more_px] = std::minmax({greatest_rise_px(passage.frames), greatest_drop_px(passage.frames)});
    return more_px >= least_contour_px && less_px >= least_wave_px;
}

bool climb(const Passage& passage) { return greatest_rise_px(passage.frames) >= least_climb_px; }

bool plunge(const Passage& passage) {
    // Depth is measured from a slope of just the least steepness, laid along his way to left and right alike.
    struct Brink {
        double y;
        double depth_px;
    };
    // Each is shallower than all before it. No other point can begin a longer plunge than these.
    std::vector<Brink> brinks;
    double across_px = 0;
    for (std::size_t i = 0; i < passage.frames.size(); ++i) {
        const Vec2 at = passage.frames[i].centre;
        if (i > 0) across_px += std::abs(at.x - passage.frames[i - 1].centre.x);
        const double depth_px = at.y - least_plunge_slope * across_px;
        if (brinks.empty() || depth_px < brinks.back().depth_px) brinks.push_back({at.y, depth_px});
        for (auto brink = brinks.rbegin(); brink != brinks.rend() && brink->depth_px <= depth_px; ++brink) {
            if (at.y - brink->y >= least_plunge_px) return true;
        }
    }
    return false;
}

bool swoops(const Passage& passage) {
    return std::ranges::count_if(reversals_along(&Vec2::y, passage.frames, least_valley_px), &Reversal::greatest) >= 2;
}

bool peaks(const Passage& passage) {
    return !std::ranges::all_of(reversals_along(&Vec2::y, passage.frames, least_peak_px), &Reversal::greatest);
}

}  // namespace sledsong::ride::checks
