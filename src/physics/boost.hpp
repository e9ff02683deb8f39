#pragma once

#include <cmath>
#include <vector>

#include "math/vec2.hpp"

namespace sledsong::physics {

/// Between the lines of a stack. A point that sinks past several is lifted out of each in turn, and each pushes it.
inline constexpr double boost_spacing_px = 0.002;

/// A plain line, ridden from `from` to `to`, over a stack of red ones. The plain line on top makes the push steady: a
/// line that is filed in several cells can act again by rounding, but only the top one is near enough for that.
struct BoostedLine {
    Vec2 from;
    Vec2 to;
    bool flipped = false;
    int boost = 0;  ///< The number of red lines; negative where they brake.

    Line top() const { return {.from = from, .to = to, .flipped = flipped}; }
};

/// Appends the plain line and then the red ones, so that with rising ids the deepest acts first.
inline void append_lines(const BoostedLine& line, std::vector<Line>& lines) {
    lines.push_back(line.top());
    const Vec2 span = line.to - line.from;
    const Vec2 deeper = quarter_turn(span) * ((line.flipped ? -boost_spacing_px : boost_spacing_px) / length(span));
    // Rounding keeps the saved file short.
    const auto sunk = [&](Vec2 point, int depth) {
        const Vec2 at = point + deeper * depth;
        return Vec2{std::floor(at.x * 1e4 + 0.5) / 1e4, std::floor(at.y * 1e4 + 0.5) / 1e4};
    };
    const bool brakes = line.boost < 0;
    for (int depth = 1; depth <= std::abs(line.boost); ++depth) {
        // A red line pushes from its start to its end, so a brake is drawn backwards.
        lines.push_back({.type = LineType::red,
                         .from = sunk(brakes ? line.to : line.from, depth),
                         .to = sunk(brakes ? line.from : line.to, depth),
                         .flipped = line.flipped != brakes});
    }
}

}  // namespace sledsong::physics
