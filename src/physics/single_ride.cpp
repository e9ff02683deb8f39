#include "physics/single_ride.hpp"

#include "physics/solver.hpp"

namespace sledsong::physics {

SingleRide::SingleRide(const Grid& grid, const Rider& rider, Remount remount)
    : grid_(&grid),
      rider_(rider),
      remount_(grid.rules().program == Program::lra ? Remount::never : remount),
      near_lines_(grid),
      is_touched_(grid.line_count()) {
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        // The desktop programs measure him where he starts, with the rounding that that brings.
        const auto [kind, a, b] = sticks[i];
        const double span_px = length(on_web() ? start_pose[a] - start_pose[b]
                                               : position_of(rider.points[a]) - position_of(rider.points[b]));
        rests_px_[i] = kind == StickKind::strut ? span_px * 0.5 : span_px;
    }
}

void SingleRide::advance() {
    for (const std::uint32_t line : touched_) is_touched_[line] = false;
    touched_.clear();
    const Vec2 gravity = grid_->rules().gravity * gravity_px_per_frame2;
    for (Point& point : rider_.points) {
        const Vec2 velocity = Vec2{point.x - point.prev_x, point.y - point.prev_y} + gravity;
        point = {point.x + velocity.x, point.y + velocity.y, point.x, point.y, velocity.x, velocity.y};
    }
    for (int round = 0; round < rounds_per_frame; ++round) {
        relax_sticks();
        collide();
    }
    test_joints();
}

void SingleRide::relax_sticks() {
    const bool remounting = mount_ == Mount::remounting;
    const double endurance = remounting ? 2 * binding_endurance : binding_endurance;
    const double rod_strength = remounting && !on_web() ? 0.5 : 1;
    const double binding_strength = remounting && on_web() ? 0.1 : rod_strength;
#pragma GCC unroll 22
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        const StickKind kind = sticks[i].kind;
        if (kind == StickKind::binding && !rider_.seated) continue;
        Point& a = rider_.points[sticks[i].a];
        Point& b = rider_.points[sticks[i].b];
        const Vec2 span = position_of(a) - position_of(b);
        const double span_px = length(span);
        if (!(span_px > 0) || (kind == StickKind::strut && span_px >= rests_px_[i])) continue;
        const double stretch = (span_px - rests_px_[i]) / span_px;
        if (kind == StickKind::binding && stretch * 0.5 > endurance * rests_px_[i] * 0.5) {
            come_off();
            continue;
        }
        const Vec2 pull = span * (stretch * ((kind == StickKind::binding ? binding_strength : rod_strength) * 0.5));
        a.x -= pull.x;
        a.y -= pull.y;
        b.x += pull.x;
        b.y += pull.y;
    }
}

void SingleRide::collide() {
    const Rules& rules = grid_->rules();
    for (std::size_t i = 0; i < point_count; ++i) {
        Point& point = rider_.points[i];
        const double friction = rules.frictionless ? 0 : frictions[i];
        for (const std::uint32_t line : near_lines_.around(cell_of(position_of(point)))) {
            if (!touch(point, friction, near_lines_.surface(line), rules.gravity_well_px) || is_touched_[line])
                continue;
            is_touched_[line] = true;
            touched_.push_back(line);
        }
    }
}

void SingleRide::test_joints() {
    const bool body_folded = folded(rider_, shoulder, butt);
    const bool sled_folded = folded(rider_, peg, tail);
    if (on_web()) {
        if (body_folded) come_off();
        if (!sled_folded || (remount_ == Remount::version_1 && !rider_.seated)) return;
    } else if (!(body_folded || sled_folded) || (grid_->rules().program == Program::desktop && !rider_.seated)) {
        return;
    }
    rider_.sled_whole = false;
    come_off();
}

void SingleRide::come_off() {
    if (!rider_.seated) return;
    rider_.seated = false;
    if (remount_ == Remount::never) {
        mount_ = Mount::dismounted;
    } else if (on_web()) {
        mount_ = mount_ == Mount::mounted ? Mount::dismounting : Mount::dismounted;
        waited_frames_ = -1;
    }
}

void advance_together(std::span<SingleRide> company) {
    for (SingleRide& ride : company) ride.advance();
    for (SingleRide& ride : company) ride.step_remounting(company);
}

}  // namespace sledsong::physics
