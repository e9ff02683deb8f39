#pragma once

#include <memory>

#include "physics/wide/kernels.hpp"
#include "physics/wide/rough_batch.hpp"

namespace sledsong::physics {

/// Estimates of separate rides, several times cheaper than a `WideRide`'s, for choosing which to ride exactly. They too
/// are the same on every processor.
class RoughRide {
public:
    static constexpr std::size_t lanes = math::LaneFloats::count;

    /// Whether the lines are one smooth stroke of plain track, which is all that it can ride.
    static bool can_ride(std::span<const Line> lines);

    explicit RoughRide(Simd simd);

    /// He must be at the start of the lines.
    void start(std::size_t lane, const Rider& rider, std::span<const Line> lines);
    void stop(std::size_t lane) { batch_->stop(lane); }
    math::LaneBits busy() const { return batch_->busy; }

    void advance() { advance_(*batch_); }

    Rider rider(std::size_t lane) const { return batch_->rider(lane, origins_[lane]); }
    Glimpse glimpse(std::size_t lane) const;

private:
    std::unique_ptr<RoughBatch> batch_;
    std::array<Vec2, lanes> origins_;  ///< Single precision is fine enough only near the start.
    void (*advance_)(RoughBatch&);
};

}  // namespace sledsong::physics
