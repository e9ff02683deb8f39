#pragma once

#include <utility>

#include "math/one_lane.hpp"
#include "physics/rider.hpp"
#include "physics/surface.hpp"

/// One frame of plain Line Rider for the planner, with a ride in each lane. The ride is chaotic, so every expression
/// keeps lr-core's order of operations: a tidier one would change the bits.
namespace sledsong::physics {

using math::both;
using math::select;

inline constexpr int rounds_per_frame = 6;

template <std::size_t Index, class Real>
[[gnu::always_inline]] inline void relax_stick(RiderOf<Real>& rider) {
    constexpr Stick stick = sticks[Index];
    const StickLength& limits = stick_lengths[Index];
    PointOf<Real>& a = rider.points[stick.a];
    PointOf<Real>& b = rider.points[stick.b];
    const Real zero(0.0);
    const Real rest(limits.rest_px);
    const Real dx = a.x - b.x;
    const Real dy = a.y - b.y;
    const Real span = square_root(dx * dx + dy * dy);
    const Real pull = (span - rest) / span * Real(0.5);

    auto acts = span > zero;
    if constexpr (stick.kind == StickKind::strut) acts = both(acts, span < rest);
    if constexpr (stick.kind == StickKind::binding) {
        const Real stress = pull * Real(limits.stress_per_share);
        rider.stress = select(both(rider.seated, stress > rider.stress), stress, rider.stress);
        rider.seated = unless(rider.seated, pull > Real(limits.breaking_share));
        acts = both(acts, rider.seated);
    }
    const Real share = select(acts, pull, zero);
    a.x = a.x - dx * share;
    a.y = a.y - dy * share;
    b.x = b.x + dx * share;
    b.y = b.y + dy * share;
}

/// At a depth of 0 it changes nothing.
template <class Real>
[[gnu::always_inline]] inline void lift_out(PointOf<Real>& point, double friction, Real normal_x, Real normal_y,
                                            Real depth) {
    point.x = point.x - normal_x * depth;
    point.y = point.y - normal_y * depth;
    if (friction == 0) return;
    const Real drag_x = normal_y * Real(friction) * depth;
    const Real drag_y = (Real(0.0) - normal_x) * Real(friction) * depth;
    point.prev_x = select(point.prev_x >= point.x, point.prev_x - drag_x, point.prev_x + drag_x);
    point.prev_y = select(point.prev_y < point.y, point.prev_y - drag_y, point.prev_y + drag_y);
}

/// Lifts the point out of the surface where it touches, and says where it did.
template <class Real>
[[gnu::always_inline]] inline auto touch(PointOf<Real>& point, double friction, const SurfaceOf<Real>& surface,
                                         double depth_px = line_depth_px) {
    const Real zero(0.0);
    const Real offset_x = point.x - surface.x;
    const Real offset_y = point.y - surface.y;
    const Real depth = surface.normal_x * offset_x + surface.normal_y * offset_y;
    if constexpr (std::is_same_v<Real, double>) {
        if (!(depth > 0 && depth < depth_px)) return false;
    }
    const Real along = (surface.dx * offset_x + surface.dy * offset_y) * surface.inverse_length2;
    const Real approach = surface.normal_x * point.vel_x + surface.normal_y * point.vel_y;
    const auto touches = both(both(both(depth > zero, depth < Real(depth_px)), approach > zero),
                              both(along >= surface.along_from, along <= surface.along_to));
    if constexpr (std::is_same_v<Real, double>) {
        if (!touches) return false;
    }

    lift_out(point, friction, surface.normal_x, surface.normal_y, select(touches, depth, zero));
    point.prev_x = select(touches, point.prev_x + surface.push_x, point.prev_x);
    point.prev_y = select(touches, point.prev_y + surface.push_y, point.prev_y);
    return touches;
}

template <class Real>
[[gnu::always_inline]] inline auto folded(const RiderOf<Real>& rider, PointName top, PointName bottom) {
    const auto& at = rider.points;
    const Real sled_x = at[peg].x - at[string].x;
    const Real sled_y = at[peg].y - at[string].y;
    return (at[bottom].x - at[top].x) * sled_y - (at[bottom].y - at[top].y) * sled_x < Real(0.0);
}

template <class Real>
[[gnu::always_inline]] inline void fall(RiderOf<Real>& rider) {
    for (PointOf<Real>& point : rider.points) {
        point.vel_x = point.x - point.prev_x;
        point.vel_y = (point.y - point.prev_y) + Real(gravity_px_per_frame2);
        point.prev_x = point.x;
        point.prev_y = point.y;
        point.x = point.x + point.vel_x;
        point.y = point.y + point.vel_y;
    }
    rider.stress = Real(0.0);
}

template <class Real>
[[gnu::always_inline]] inline void test_joints(RiderOf<Real>& rider) {
    rider.sled_whole = unless(rider.sled_whole, folded(rider, peg, tail));
    rider.seated = both(unless(rider.seated, folded(rider, shoulder, butt)), rider.sled_whole);
}

/// `collide(points)` must put each point in turn through `touch` with its lines, in the grid's order.
template <class Real, class Collide>
[[gnu::always_inline]] inline void advance(RiderOf<Real>& rider, Collide collide) {
    fall(rider);
    for (int round = 0; round < rounds_per_frame; ++round) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (relax_stick<Index>(rider), ...);
        }(std::make_index_sequence<sticks.size()>{});
        collide(rider.points);
    }
    test_joints(rider);
}

}  // namespace sledsong::physics
