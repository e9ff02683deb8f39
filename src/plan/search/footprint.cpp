#include "plan/search/footprint.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

/// Many times the rounding of the floats.
constexpr double slack = 0.004;
/// Deeper than any stack of red lines.
constexpr double stack_px = 0.2;

/// Whether a box, given by its centre and half its size, reaches the band from the line's face to `depth_px` behind.
bool reaches(const physics::Surface& surface, Vec2 centre, Vec2 half, double depth_px) {
    const Vec2 normal{surface.normal_x, surface.normal_y};
    const Vec2 span{surface.dx, surface.dy};
    const Vec2 offset = centre - Vec2{surface.x, surface.y};
    const auto radius = [&](Vec2 axis) { return std::abs(axis.x) * half.x + std::abs(axis.y) * half.y; };
    return std::abs(dot(normal, offset) - depth_px / 2) <= depth_px / 2 + radius(normal) &&
           std::abs(dot(span, offset) - dot(span, span) * (surface.along_from + surface.along_to) / 2) <=
               dot(span, span) * (surface.along_to - surface.along_from) / 2 + radius(span);
}

}  // namespace

void Footprint::add_frame(const physics::WideRide& ride, std::size_t lane) {
    if (boxes_.empty()) origin_ = ride.sweep(lane, 0).box.low;
    Box bounds;
    Sweeps& sweeps = sweeps_.emplace_back();
    for (std::size_t point = 0; point < physics::point_count; ++point) {
        const auto [box, velocity] = ride.sweep(lane, point);
        const Vec2 centre = box.centre() - origin_;
        const Vec2 half = box.size() * 0.5 + Vec2{slack, slack};
        bounds.include(box);
        sweeps[point] = {static_cast<float>(centre.x), static_cast<float>(centre.y),   static_cast<float>(half.x),
                         static_cast<float>(half.y),   static_cast<float>(velocity.x), static_cast<float>(velocity.y)};
    }
    bounds = bounds.grown(slack);
    const Vec2 low = bounds.low - origin_;
    const Vec2 high = bounds.high - origin_;
    boxes_.push_back(
        {static_cast<float>(low.x), static_cast<float>(low.y), static_cast<float>(high.x), static_cast<float>(high.y)});
    bounds_.include(bounds);
}

Box Footprint::box_on(int frame) const {
    const auto [left, top, right, bottom] = boxes_[frame];
    return {origin_ + Vec2{left, top}, origin_ + Vec2{right, bottom}};
}

bool Footprint::disturbed_by(const physics::Surface& surface) const {
    const Box zone = physics::bounds_of(surface).grown(stack_px);
    const auto caught = [&](const Sweep& sweep) {
        return surface.normal_x * sweep.velocity_x + surface.normal_y * sweep.velocity_y > -slack &&
               reaches(surface, origin_ + Vec2{sweep.x, sweep.y}, {sweep.half_width, sweep.half_height},
                       physics::line_depth_px + stack_px);
    };
    if (!zone.overlaps(bounds_)) return false;
    for (int frame = 0; frame < frame_count(); ++frame) {
        if (zone.overlaps(box_on(frame)) && std::ranges::any_of(sweeps_[frame], caught)) return true;
    }
    return false;
}

bool Footprint::may_be_disturbed_by(const physics::Surface& surface) const {
    const Box zone = physics::bounds_of(surface).grown(stack_px);
    for (int frame = 0; frame < frame_count(); ++frame) {
        const Box box = box_on(frame);
        if (zone.overlaps(box) && reaches(surface, box.centre(), box.size() * 0.5, physics::line_depth_px + stack_px))
            return true;
    }
    return false;
}

bool Footprint::brushes(const physics::Surface& surface) const {
    // The corners of his box are empty.
    constexpr double overlap_px = 2;
    const Box zone = physics::bounds_of(surface);
    if (!zone.overlaps(bounds_)) return false;
    for (int frame = 0; frame < frame_count(); ++frame) {
        const Box box = box_on(frame).grown(-overlap_px);
        if (zone.overlaps(box) && reaches(surface, box.centre(), box.size() * 0.5, 0)) return true;
    }
    return false;
}

}  // namespace sledsong::plan
