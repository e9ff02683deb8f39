#include "scenery/ground.hpp"

#include <algorithm>

namespace sledsong::scenery {

std::size_t Ground::column_of(double x) const {
    return static_cast<std::size_t>(std::clamp<double>((x - left_x()) / land_->column_px, 0, std::ssize(passes_) - 2));
}

void Ground::add_pass(Vec2 centre, int frame) {
    std::optional<Pass>& pass = passes_[column_of(centre.x)];
    pass = Pass{frame, pass ? std::min(pass->highest_y, centre.y) : centre.y};
}

Ground::Pass Ground::pass_near(double x) const {
    constexpr int reach = 30;
    for (int step = 0; step < 2 * reach; ++step) {
        const int columns = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
        if (const std::optional<Pass>& pass = passes_[column_of(x + columns * land_->column_px)]) return *pass;
    }
    return {0, at(x).y};
}

void Ground::draw(Drawing& drawing, const Obstacles& obstacles) {
    constexpr double kept_px = 50;
    constexpr std::size_t stride = 2;
    const auto x_of = [&](std::size_t column) {
        return std::min(right_x(), left_x() + land_->column_px * static_cast<double>(column));
    };
    for (std::size_t column = 0; column + 1 < drawn_.size(); column += stride) {
        const double x = x_of(column);
        const double next_x = x_of(column + stride);
        if (!obstacles.allow(at(x), at(next_x))) continue;
        drawing.draw({at(x), at(next_x)}, Ink::ground, 0.6);
        drawn_[column] = drawn_[column + 1] = true;
    }
    Stroke underside;
    for (std::size_t column = 0; column < drawn_.size(); ++column) {
        const double x = x_of(column);
        const double bottom_y = land_->is_ledge() ? land_->bottom_at(x) : at(x).y + kept_px;
        underside.push_back({x, bottom_y});
        // It starts deep enough to leave free the foot of a tree on the steepest slope.
        if (bottom_y > at(x).y + 20) drawing.reserve(Box{at(x) + Vec2{-3, 20}, {x + 3, bottom_y}});
    }
    for (std::size_t i = 1; land_->is_ledge() && i < underside.size(); ++i) {
        if (obstacles.allow(underside[i - 1], underside[i]))
            drawing.draw({underside[i - 1], underside[i]}, Ink::ground, 0.4);
    }
}

Grounds::Grounds(std::span<const ride::Ride> rides)
    : terrain_(rides), grounds_(terrain_.lands().begin(), terrain_.lands().end()) {
    for (const ride::Ride& ride : rides) {
        for (int frame = 0; frame < std::ssize(ride.frames); ++frame)
            grounds_[place_under(ride.frames[frame].centre)].add_pass(ride.frames[frame].centre, frame);
    }
}

std::size_t Grounds::place_under(Vec2 point) const {
    constexpr double reach_px = 400;
    const scene::Land* land = terrain_.land_under(point, reach_px);
    return land == nullptr ? grounds_.size() - 1 : land - terrain_.lands().data();
}

}  // namespace sledsong::scenery
