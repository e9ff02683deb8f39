#include "scenery/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace sledsong::scenery {
namespace {

constexpr double free_cell_px = 6;
/// From the middle of a rider to beyond his hat.
constexpr double rider_room_px = 19;
constexpr double line_room_px = 4;

std::int32_t free_cell_of(double coordinate) {
    return static_cast<std::int32_t>(std::floor(coordinate / free_cell_px));
}

std::uint64_t key_of(std::int32_t x, std::int32_t y) {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
}

/// Both ends, and points between that are no further apart than `step_px`.
Stroke steps_along(Vec2 from, Vec2 to, double step_px) {
    const int count = 1 + static_cast<int>(length(to - from) / step_px);
    Stroke points;
    for (int i = 0; i <= count; ++i) points.push_back(from + (to - from) * (static_cast<double>(i) / count));
    return points;
}

/// Short numbers keep the file small.
Vec2 rounded(Vec2 point) { return {std::round(point.x * 20) / 20 + 0.0, std::round(point.y * 20) / 20 + 0.0}; }

}  // namespace

Drawing::Drawing(const Track& track, std::span<const ride::Ride> rides) {
    for (const std::string_view name : scene::ink_layer_names) {
        const auto place = static_cast<std::int32_t>(scenery_.layers.size());
        scenery_.layers.push_back(
            {scene::first_ink_layer + place, std::string(name) + (Ink{place} == Ink::title ? track.label : "")});
    }
    for (const Line& line : track.lines) {
        reserve(line.from, line.to, line_room_px);
        next_id_ = std::max(next_id_, line.id + 1);
    }
    for (const ride::Ride& ride : rides) {
        Vec2 last = ride.frames.front().centre;
        for (const ride::Frame& frame : ride.frames)
            reserve(std::exchange(last, frame.centre), frame.centre, rider_room_px);
    }
}

void Drawing::reserve(Vec2 from, Vec2 to, double reach_px) {
    for (const Vec2 point : steps_along(from, to, 2 * reach_px)) reserve(Box{point, point}.grown(reach_px));
}

void Drawing::reserve(const Box& box) {
    for (std::int32_t x = free_cell_of(box.low.x); x <= free_cell_of(box.high.x); ++x) {
        for (std::int32_t y = free_cell_of(box.low.y); y <= free_cell_of(box.high.y); ++y)
            taken_cells_.insert(key_of(x, y));
    }
}

bool Drawing::is_free(Vec2 point) const {
    return !taken_cells_.contains(key_of(free_cell_of(point.x), free_cell_of(point.y)));
}

bool Drawing::is_free(Vec2 from, Vec2 to) const {
    return std::ranges::all_of(steps_along(from, to, free_cell_px / 2), [&](Vec2 point) { return is_free(point); });
}

bool Drawing::place(const Figure& figure, Ink ink, double width) {
    for (const Stroke& stroke : figure) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            if (!is_free(stroke[i - 1], stroke[i])) return false;
        }
    }
    for (const Stroke& stroke : figure) draw(stroke, ink, width);
    return true;
}

void Drawing::draw(const Stroke& stroke, Ink ink, double width) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
        scenery_.lines.push_back({.id = next_id_++,
                                  .type = LineType::scenery,
                                  .from = rounded(stroke[i - 1]),
                                  .to = rounded(stroke[i]),
                                  .layer = scene::first_ink_layer + static_cast<std::int32_t>(ink),
                                  .width = width});
    }
}

Scenery Drawing::finish() && {
    std::erase_if(scenery_.layers, [&](const Layer& layer) {
        return std::ranges::find(scenery_.lines, layer.id, &Line::layer) == scenery_.lines.end();
    });
    return std::move(scenery_);
}

Box box_round(const Figure& figure) {
    Box box;
    for (const Stroke& stroke : figure) {
        for (const Vec2 point : stroke) box.include(point);
    }
    return box;
}

Figure placed(Figure figure, Vec2 at, double scale) {
    for (Stroke& stroke : figure) {
        for (Vec2& point : stroke) point = at + point * scale;
    }
    return figure;
}

}  // namespace sledsong::scenery
