#include "plan/tunnels.hpp"

#include <algorithm>

#include "physics/cells.hpp"

namespace sledsong::plan {

Lines tunnel_round(std::span<const Vec2> path, const Run& ride, const Past& past, const Tuning& tuning) {
    constexpr int smoothing_frames = 15;
    constexpr double line_px = 12;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 point : path) {
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    xs = stage::averaged(xs, smoothing_frames);
    ys = stage::averaged(ys, smoothing_frames);

    Lines lines;
    for (const double side : {-1, 1}) {
        std::optional<Vec2> joint;
        // The mean is off at the ends.
        for (std::size_t i = smoothing_frames / 2 + 2; i + smoothing_frames / 2 + 2 < xs.size(); ++i) {
            const Vec2 way{xs[i + 2] - xs[i - 2], ys[i + 2] - ys[i - 2]};
            const Vec2 at = Vec2{xs[i], ys[i]} + quarter_turn(way) * (side * tuning.roof_px / length(way));
            const Vec2 next{std::floor(at.x * 100) / 100, std::floor(at.y * 100) / 100};
            if (joint && length(next - *joint) < line_px) continue;
            const physics::BoostedLine line{joint.value_or(next), next, side < 0};
            if (joint && !past.is_disturbed_by({&line, 1}, ride) && physics::filed_alike_everywhere(line.top()))
                lines.push_back(line);
            joint = next;
        }
    }
    return lines;
}

}  // namespace sledsong::plan
