#pragma once

#include <memory>
#include <span>

#include "math/box.hpp"
#include "physics/wide/batch.hpp"
#include "physics/wide/kernels.hpp"

namespace sledsong::physics {

/// Where one point was tested against lines during a frame. A line that it could not touch there changes nothing.
struct Sweep {
    Box box;
    Vec2 velocity;
};

/// Separate rides, one in each lane and each on lines of its own, with the bits that a `SingleRide` would give.
class WideRide {
public:
    static constexpr std::size_t lanes = lane_count;

    explicit WideRide(Simd simd);

    /// The lines' ids must rise, and the lines must stay as they are until the lane stops.
    void start(std::size_t lane, const Rider& rider, std::span<const Line> lines);
    void stop(std::size_t lane) { batch_->stop(lane); }
    LaneBits busy() const { return batch_->busy; }

    /// Sweeps cost a little, so they are kept only on request.
    void keep_sweeps(bool keep) { batch_->keeps_sweeps = keep; }

    void advance() { advance_(*batch_); }

    Rider rider(std::size_t lane) const { return batch_->rider(lane, {}); }
    Glimpse glimpse(std::size_t lane) const;

    Sweep sweep(std::size_t lane, std::size_t point) const {
        const LaneSweep& sweep = batch_->sweeps[point];
        return {{{sweep.left.lanes[lane], sweep.top.lanes[lane]}, {sweep.right.lanes[lane], sweep.bottom.lanes[lane]}},
                {batch_->points[point].vel_x.lanes[lane], batch_->points[point].vel_y.lanes[lane]}};
    }

private:
    std::unique_ptr<Batch> batch_;
    void (*advance_)(Batch&);
};

}  // namespace sledsong::physics
