#include "plan/stroke.hpp"

#include <algorithm>
#include <limits>

namespace sledsong::plan {
namespace {

constexpr double sharpest_corner = math::radians(4.5);
constexpr double curl_px = 15;

/// Thousandths of a pixel keep the saved file short. It is the rounded line that is ridden.
Vec2 rounded(Vec2 point) {
    const auto thousandths = [](double value) { return std::floor(value * 1000 + 0.5) / 1000; };
    return {thousandths(point.x), thousandths(point.y)};
}

Vec2 next_position(const physics::Point& point) {
    return {2 * point.x - point.prev_x, 2 * point.y - point.prev_y + gravity};
}

}  // namespace

Lip draw(const Stroke& stroke, double detail_px, Lines& lines) {
    const double hand = stroke.start.heading.hand;
    Vec2 joint = rounded(stroke.start.at);
    double owed_boost_px = 0;  // Each line has a whole number, and the next makes up the difference.
    const auto add = [&](double slope, double length_px) {
        const Vec2 end = rounded(joint + Heading{hand, slope}.along() * length_px);
        owed_boost_px += stroke.boost * length_px;
        const double boost =
            std::clamp(std::floor(owed_boost_px / length_px + 0.5), std::floor(stroke.boost), std::ceil(stroke.boost));
        owed_boost_px -= boost * length_px;
        lines.push_back({joint, end, hand < 0, static_cast<int>(boost)});
        joint = end;
    };

    const double slope = stroke.start.heading.slope;
    if (stroke.pad_px > 0) add(slope, stroke.pad_px);
    if (stroke.curve_px > 0) {
        const double curl_share = std::min(1.0, curl_px / stroke.curve_px);
        const double turn = std::abs(stroke.bend) + std::abs(stroke.curl) / curl_share;
        // Rounding the ends may lengthen a line a little.
        const double fewest =
            std::max(stroke.curve_px / (detail_px - 0.004), std::min(turn / sharpest_corner, stroke.curve_px / 2));
        const int count = 1 + static_cast<int>(fewest);
        for (int i = 0; i < count; ++i) {
            const double share = (i + 0.5) / count;
            add(slope - stroke.bend * share - stroke.curl * std::max(0.0, 1 - (1 - share) / curl_share),
                stroke.curve_px / count);
        }
    }
    const double last_slope = stroke.curve_px > 0 ? slope - stroke.bend - stroke.curl : slope;
    if (stroke.run_out_px > 0) add(last_slope, stroke.run_out_px);
    const Lip lip{joint, {hand, last_slope}};
    if (stroke.tab.lift_px > 0) joint = rounded(joint - lip.heading.into_ground() * stroke.tab.lift_px);
    if (stroke.tab.length_px > 0) add(lip.heading.slope - stroke.tab.angle, stroke.tab.length_px);
    return lip;
}

Touchdown touchdown(const physics::Rider& rider, Vec2 centre, Heading heading, double gap_share) {
    const Vec2 along = heading.along();
    const Vec2 down = quarter_turn(along) * heading.hand;
    Touchdown result;
    double depth_now = -std::numeric_limits<double>::infinity();
    double depth_next = depth_now;
    for (const physics::Point& point : rider.points) {
        const Vec2 next = next_position(point) - centre;
        depth_now = std::max(depth_now, dot(physics::position_of(point) - centre, down));
        if (dot(next, down) <= depth_next) continue;
        depth_next = dot(next, down);
        result.deepest_px = dot(next, along);
    }
    const double tail_px = dot(next_position(rider.points[physics::tail]) - centre, along);
    const double nose_px = dot(next_position(rider.points[physics::nose]) - centre, along);
    result.rear_px = std::min({tail_px, nose_px, result.deepest_px});
    result.front_px = std::max({tail_px, nose_px, result.deepest_px});

    // The sticks move a point a little before it meets the line, so the face keeps clear of where he is now.
    constexpr double least_gap_px = 0.06;
    result.under = centre + down * (depth_now + std::max(least_gap_px, gap_share * (depth_next - depth_now)));
    return result;
}

}  // namespace sledsong::plan
