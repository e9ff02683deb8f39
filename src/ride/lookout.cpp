#include "ride/lookout.hpp"

namespace sledsong::ride {

Lookout::Lookout(const Track& track) : gravity_(track.rules.gravity) {
    constexpr double margin_px = 150;
    for (const RiderStart& start : track.riders) lines_.include(start.position);
    for (const Line& line : track.lines) {
        lines_.include(line.from);
        lines_.include(line.to);
    }
    lines_ = lines_.grown(margin_px);
}

bool Lookout::has_left(const physics::Point& point) const {
    const Vec2 at = position_of(point);
    const Vec2 velocity = at - Vec2{point.prev_x, point.prev_y};
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        if (at.*axis > lines_.high.*axis && velocity.*axis >= 0 && gravity_.*axis >= 0) return true;
        if (at.*axis < lines_.low.*axis && velocity.*axis <= 0 && gravity_.*axis <= 0) return true;
    }
    return false;
}

bool Lookout::sees_the_end(std::span<const physics::SingleRide> runs) {
    constexpr double still_px = 1;
    bool over = !earlier_.empty();
    earlier_.resize(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t k = 0; k < physics::point_count; ++k) {
            const physics::Point& point = runs[i].rider().points[k];
            over =
                over && (has_left(point) || length(position_of(point) - position_of(earlier_[i].points[k])) < still_px);
        }
        earlier_[i] = runs[i].rider();
    }
    return over;
}

}  // namespace sledsong::ride
