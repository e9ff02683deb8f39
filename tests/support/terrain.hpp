#pragma once

#include <vector>

#include "math/random.hpp"
#include "math/trig.hpp"
#include "math/vec2.hpp"

namespace sledsong::testing {

/// A slope of gentle bumps that starts under a rider at `start`. With `clutter`, that share of its lines are red or
/// extended, and stray lines of every kind lie about.
inline std::vector<Line> rolling_slope(math::Random random, Vec2 start, int line_count, double line_px,
                                       double clutter) {
    std::vector<Line> lines;
    const auto add = [&](Vec2 from, Vec2 to, bool flipped) {
        Line line{.id = static_cast<std::int32_t>(lines.size()) + 1, .from = from, .to = to, .flipped = flipped};
        line.type = random.chance(clutter) ? LineType::red : LineType::plain;
        line.from_extended = random.chance(clutter);
        line.to_extended = random.chance(clutter);
        lines.push_back(line);
    };
    Vec2 at = start + Vec2{-10, 8};
    const double phase = random.between(0, math::full_turn);
    for (int i = 0; i < line_count; ++i) {
        const double heading = 0.08 + 0.2 * math::direction(phase + i * line_px / 90).y;
        const Vec2 next = at + math::direction(heading) * line_px;
        add(at, next, false);
        if (random.chance(clutter / 8)) {
            const Vec2 stray = at + Vec2{0, random.between(-6, 12)};
            const Vec2 span = math::direction(random.between(-1, 1));
            const double span_px = random.between(0, 50);
            add(stray, stray + span * span_px, random.chance(0.3));
        }
        at = next;
    }
    return lines;
}

}  // namespace sledsong::testing
