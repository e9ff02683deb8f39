#pragma once

#include "physics/wide/rider_lanes.hpp"
#include "physics/wide/rough_batch.hpp"

namespace sledsong::physics {

/// The solver in single precision, with each point tested against only the line under it. It is built as `Kernel` is.
template <class Isa>
class RoughKernel {
    using Io = RiderLanes<Isa>;
    using Real = math::Lanes<Isa>;

public:
    [[gnu::flatten]] static void advance_batch(RoughBatch& batch) {
        RiderOf<Real> rider;
        Io::load(batch, rider);
        fall(rider);
        for (int round = 0; round < rounds_per_frame; ++round) {
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                (relax<Index>(rider), ...);
            }(std::make_index_sequence<sticks.size()>{});
            if (round == 0) begin_frame(batch, rider.points);
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                (take_turn<Index>(batch, rider.points[Index]), ...);
            }(std::make_index_sequence<point_count>{});
        }
        rider.seated = unless(rider.seated, rider.stress > Real(1.0));
        test_joints(rider);
        Io::store(rider, batch);
    }

private:
    /// A fraction stands in for the square root, to within 0.2 % at a strain of a tenth. Nor need a binding let go at
    /// once, since nobody asks what comes after a crash. Each stick waits on the last, so both save much.
    template <std::size_t Index>
    static void relax(RiderOf<Real>& rider) {
        constexpr Stick stick = sticks[Index];
        constexpr Vec2 at_rest =
            (start_pose[stick.a] - start_pose[stick.b]) * (stick.kind == StickKind::strut ? 0.5 : 1);
        constexpr double rest_px2 = dot(at_rest, at_rest);
        PointOf<Real>& a = rider.points[stick.a];
        PointOf<Real>& b = rider.points[stick.b];
        const Real dx = a.x - b.x;
        const Real dy = a.y - b.y;
        Real pull = Real(1.0 / 3) - Real(4 * rest_px2 / 9) / (dx * dx + Real(rest_px2 / 3) + dy * dy);
        if constexpr (stick.kind == StickKind::strut) pull = lesser(pull, Real(0.0));
        if constexpr (stick.kind == StickKind::binding)
            rider.stress = greater(pull * Real(stick_lengths[Index].stress_per_share), rider.stress);
        a.x = a.x - dx * pull;
        a.y = a.y - dy * pull;
        b.x = b.x + dx * pull;
        b.y = b.y + dy * pull;
    }

    static void begin_frame(RoughBatch& batch, const std::array<PointOf<Real>, point_count>& points) {
        for (const PointName scout : scouts)
            Io::store_position(points[scout], batch.points[scout].x, batch.points[scout].y);
        for (std::size_t i = 0; i < point_count; ++i) batch.touching[i] = 0;
        batch.find_faces();
    }

    template <std::size_t Index>
    static void take_turn(RoughBatch& batch, PointOf<Real>& point) {
        constexpr std::size_t scout = scout_for[Index];
        const FaceOf<math::LaneFloats>& face = batch.faces[scout];
        const Real normal_x(face.normal_x);
        const Real normal_y(face.normal_y);
        const Real zero(0.0);
        const Real depth = normal_x * point.x + normal_y * point.y + Real(face.depth_at_origin);
        if (bits_of(depth > zero) == 0) return;
        const Real along = normal_y * point.x - normal_x * point.y;
        const auto touches = both(both(both(depth > zero, depth < Real(line_depth_px)),
                                       normal_x * point.vel_x + normal_y * point.vel_y > zero),
                                  both(along >= Real(face.along_from), along <= Real(face.along_to)));
        const math::LaneBits lanes = bits_of(touches) & batch.busy;
        batch.touching[Index] |= lanes;
        const Real lift = select(touches, depth, zero);
        lift_out(point, frictions[Index], normal_x, normal_y, lift);
        const Real reached = lift * Real(1 / boost_spacing_px);
        const Real push = greater(lesser(Real(face.boost), reached), zero - reached) * Real(red_push);
        point.prev_x = point.prev_x - normal_y * push;
        point.prev_y = point.prev_y + normal_x * push;
    }
};

}  // namespace sledsong::physics
