#pragma once

#include "physics/wide/batch.hpp"
#include "physics/wide/rider_lanes.hpp"

/// The solver in lanes. A file that includes this gives it an `Isa` of its own, in an unnamed namespace, so that no
/// code built for one processor can stand in for another's when they are linked.
namespace sledsong::physics {

template <class Isa>
class Kernel {
    using Io = RiderLanes<Isa>;
    using Real = math::Lanes<Isa>;

public:
    [[gnu::flatten]] static void advance_batch(Batch& batch) {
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
    /// A lane whose list has ended gets a surface with no extent.
    static SurfaceOf<Real> load(const Shortlist& list, std::size_t place) {
        const SurfaceOf<LaneValues>& from = list.entries[place].surface;
        const auto listed = Real(list.length) > Real(static_cast<double>(place));
        return {Real(from.x),
                Real(from.y),
                Real(from.dx),
                Real(from.dy),
                Real(from.normal_x),
                Real(from.normal_y),
                Real(from.inverse_length2),
                Real(from.along_from),
                select(listed, Real(from.along_to), Real(-1.0)),
                Real(from.push_x),
                Real(from.push_y)};
    }

    static void begin_frame(Batch& batch, const std::array<PointOf<Real>, point_count>& points) {
        Real(Batch::no_line).store(batch.lowest_line_touched);
        for (std::size_t i = 0; i < point_count; ++i) {
            Shortlist& list = batch.shortlists[i];
            Io::store_position(points[i], batch.points[i].x, batch.points[i].y);
            Io::store_position(points[i], list.anchor_x, list.anchor_y);
            Real(0.0).store(list.length);
            list.longest = list.listed = list.overflowed = batch.touching[i] = 0;
            if (!batch.keeps_sweeps) continue;
            Io::store_position(points[i], batch.sweeps[i].left, batch.sweeps[i].top);
            Io::store_position(points[i], batch.sweeps[i].right, batch.sweeps[i].bottom);
        }
        batch.list_all();
    }

    static LaneBits out_of_reach(const Shortlist& list, const PointOf<Real>& point) {
        const Real dx = point.x - Real(list.anchor_x);
        const Real dy = point.y - Real(list.anchor_y);
        return bits_of(dx * dx + dy * dy > Real(Shortlist::reach_px * Shortlist::reach_px));
    }

    static LaneBits out_of_cell(const Shortlist& list, const PointOf<Real>& point) {
        if (list.listed == 0) return 0;
        const auto across = both(point.x > Real(list.cell_left), point.x < Real(list.cell_right));
        const auto down = both(point.y > Real(list.cell_top), point.y < Real(list.cell_bottom));
        return list.listed & ~bits_of(both(across, down));
    }

    static void widen(LaneSweep& sweep, const PointOf<Real>& point) {
        lesser(point.x, Real(sweep.left)).store(sweep.left);
        greater(point.x, Real(sweep.right)).store(sweep.right);
        lesser(point.y, Real(sweep.top)).store(sweep.top);
        greater(point.y, Real(sweep.bottom)).store(sweep.bottom);
    }

    static void take_turn(Batch& batch, std::size_t index, PointOf<Real>& point) {
        const Shortlist& list = batch.shortlists[index];
        if (const LaneBits stale = (out_of_reach(list, point) | out_of_cell(list, point)) & batch.busy) {
            Io::store_position(point, batch.points[index].x, batch.points[index].y);
            batch.relist(index, stale);
        }
        if (batch.keeps_sweeps) widen(batch.sweeps[index], point);
        if (list.longest == 0) return;

        PointOf<Real> moved = point;
        Real lowest_line(Batch::no_line);
        LaneBits strayed = list.overflowed;
        for (std::size_t place = 0; place < list.longest; ++place) {
            const auto touches = touch(moved, frictions[index], load(list, place));
            lowest_line = select(touches, lesser(lowest_line, Real(list.entries[place].line)), lowest_line);
            strayed |= out_of_reach(list, moved);
            if (batch.keeps_sweeps) widen(batch.sweeps[index], moved);
        }
        strayed &= batch.busy;
        batch.touching[index] |= bits_of(lowest_line < Real(Batch::no_line)) & ~strayed;
        if (strayed == 0) {
            lesser(lowest_line, Real(batch.lowest_line_touched)).store(batch.lowest_line_touched);
            point = moved;
            return;
        }

        // A deep touch has thrown the point to where lines off its list may wait, so those lanes start again.
        LaneValues lines;
        lowest_line.store(lines);
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            double& lowest = batch.lowest_line_touched.lanes[lane];
            if ((strayed >> lane & 1) == 0 && lines.lanes[lane] < lowest) lowest = lines.lanes[lane];
        }
        PointOf<LaneValues> before;
        Io::store(point, before);
        Io::store(moved, batch.points[index]);
        batch.collide_fully(index, strayed, before);
        point = Io::load(batch.points[index]);
    }
};

}  // namespace sledsong::physics
