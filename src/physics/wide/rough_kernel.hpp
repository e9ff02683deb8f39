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
        bool first_round = true;
        advance(rider, [&](std::array<PointOf<Real>, point_count>& points) {
            if (first_round) begin_frame(batch, points);
            first_round = false;
            for (std::size_t i = 0; i < point_count; ++i) take_turn(batch, i, points[i]);
        });
        Io::store(rider, batch);
    }

private:
    static void begin_frame(RoughBatch& batch, const std::array<PointOf<Real>, point_count>& points) {
        for (std::size_t i = 0; i < point_count; ++i) {
            Io::store_position(points[i], batch.points[i].x, batch.points[i].y);
            batch.touching[i] = 0;
        }
        batch.find_faces();
    }

    static void take_turn(RoughBatch& batch, std::size_t index, PointOf<Real>& point) {
        const FaceOf<math::LaneFloats>& face = batch.faces[index];
        const Real normal_x(face.normal_x);
        const Real normal_y(face.normal_y);
        const Real zero(0.0);
        const Real depth = normal_x * point.x + normal_y * point.y + Real(face.depth_at_origin);
        const Real along = normal_y * point.x - normal_x * point.y;
        const auto touches = both(both(both(depth > zero, depth < Real(line_depth_px)),
                                       normal_x * point.vel_x + normal_y * point.vel_y > zero),
                                  both(along >= Real(face.along_from), along <= Real(face.along_to)));
        const math::LaneBits lanes = bits_of(touches) & batch.busy;
        if (lanes == 0) return;
        batch.touching[index] |= lanes;
        const Real lift = select(touches, depth, zero);
        lift_out(point, frictions[index], normal_x, normal_y, lift);
        const Real reached = lift * Real(1 / boost_spacing_px);
        const Real push = greater(lesser(Real(face.boost), reached), zero - reached) * Real(red_push);
        point.prev_x = point.prev_x - normal_y * push;
        point.prev_y = point.prev_y + normal_x * push;
    }
};

}  // namespace sledsong::physics
