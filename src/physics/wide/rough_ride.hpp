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

    explicit RoughRide(Simd simd);

    /// The lines must be one stroke with no sharp corner, and he must be at its start.
    void start(std::size_t lane, const Rider& rider, std::span<const BoostedLine> lines);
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
