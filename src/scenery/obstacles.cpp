#include "scenery/obstacles.hpp"

#include <algorithm>
#include <cmath>

#include "math/box.hpp"

namespace sledsong::scenery {
namespace {

constexpr double obstacle_cell_px = 48;
constexpr double least_line_gap_px = 2;
constexpr double least_path_gap_px = 5;

std::vector<std::pair<int, int>> cells_round(Vec2 from, Vec2 to, double room_px) {
    Box box{from, from};
    box.include(to);
    box = box.grown(room_px);
    const auto cell_of = [](double px) { return static_cast<int>(std::floor(px / obstacle_cell_px)); };
    std::vector<std::pair<int, int>> cells;
    for (int x = cell_of(box.low.x); x <= cell_of(box.high.x); ++x) {
        for (int y = cell_of(box.low.y); y <= cell_of(box.high.y); ++y) cells.emplace_back(x, y);
    }
    return cells;
}

double gap_px(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 span = to - from;
    const double share = span == Vec2{} ? 0 : std::clamp(dot(point - from, span) / dot(span, span), 0.0, 1.0);
    return length(from + span * share - point);
}

double gap_px(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (segments_cross(a, b, c, d)) return 0;
    return std::min({gap_px(a, c, d), gap_px(b, c, d), gap_px(c, a, b), gap_px(d, a, b)});
}

}  // namespace

Obstacles::Obstacles(std::span<const Line> lines, std::span<const ride::Ride> rides) {
    for (const Line& line : lines) add({line.from, line.to, least_line_gap_px});
    for (const ride::Ride& ride : rides) {
        for (std::size_t i = 1; i < ride.frames.size(); ++i)
            add({ride.frames[i - 1].centre, ride.frames[i].centre, least_path_gap_px});
    }
}

void Obstacles::add(const Obstacle& obstacle) {
    for (const auto& cell : cells_round(obstacle.from, obstacle.to, obstacle.room_px))
        by_cell_[cell].push_back(obstacle);
}

bool Obstacles::allow(Vec2 from, Vec2 to) const {
    const auto is_in_the_way = [&](const Obstacle& each) {
        return gap_px(from, to, each.from, each.to) < each.room_px;
    };
    return std::ranges::none_of(cells_round(from, to, 0), [&](const auto& cell) {
        const auto found = by_cell_.find(cell);
        return found != by_cell_.end() && std::ranges::any_of(found->second, is_in_the_way);
    });
}

}  // namespace sledsong::scenery
