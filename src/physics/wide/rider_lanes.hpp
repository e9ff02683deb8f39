#pragma once

#include "math/lanes.hpp"
#include "physics/solver.hpp"
#include "physics/wide/riders.hpp"

/// Moves riders between memory and a kernel's registers.
namespace sledsong::physics {

template <class Isa>
struct RiderLanes {
    using Real = math::Lanes<Isa>;
    using Values = typename Real::Values;

    static PointOf<Real> load(const PointOf<Values>& from) {
        return {Real(from.x), Real(from.y), Real(from.prev_x), Real(from.prev_y), Real(from.vel_x), Real(from.vel_y)};
    }

    static void load(const Riders<typename Isa::Number>& from, RiderOf<Real>& rider) {
        for (std::size_t i = 0; i < point_count; ++i) rider.points[i] = load(from.points[i]);
        rider.seated = Real(from.seated) > Real(0.0);
        rider.sled_whole = Real(from.sled_whole) > Real(0.0);
    }

    static void store_position(const PointOf<Real>& from, Values& x, Values& y) {
        from.x.store(x);
        from.y.store(y);
    }

    static void store(const PointOf<Real>& from, PointOf<Values>& to) {
        store_position(from, to.x, to.y);
        from.prev_x.store(to.prev_x);
        from.prev_y.store(to.prev_y);
        from.vel_x.store(to.vel_x);
        from.vel_y.store(to.vel_y);
    }

    static void store(const RiderOf<Real>& rider, Riders<typename Isa::Number>& to) {
        const Real zero(0.0);
        PointOf<Real> sum{zero, zero, zero, zero, zero, zero};
        for (std::size_t i = 0; i < point_count; ++i) {
            const PointOf<Real>& point = rider.points[i];
            store(point, to.points[i]);
            sum.x = sum.x + point.x;
            sum.y = sum.y + point.y;
            sum.vel_x = sum.vel_x + (point.x - point.prev_x);
            sum.vel_y = sum.vel_y + (point.y - point.prev_y);
        }
        const Real share(1.0 / point_count);
        (sum.x * share).store(to.centre_x);
        (sum.y * share).store(to.centre_y);
        (sum.vel_x * share).store(to.velocity_x);
        (sum.vel_y * share).store(to.velocity_y);
        rider.stress.store(to.stress);
        select(rider.seated, Real(1.0), zero).store(to.seated);
        select(rider.sled_whole, Real(1.0), zero).store(to.sled_whole);
    }
};

}  // namespace sledsong::physics
