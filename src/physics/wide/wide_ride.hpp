#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "math/box.hpp"
#include "physics/wide/batch.hpp"

namespace sledsong::physics {

enum class Simd : std::uint8_t { none, baseline, avx2 };

/// The widest that this processor has.
Simd best_simd();

/// What a rider touched in one frame.
struct Contact {
    unsigned points = 0;  ///< Bit i stands for point i.
    std::optional<std::uint32_t> lowest_line;
};

/// Where one point was tested against lines during a frame. A line that it could not touch there changes nothing.
struct Sweep {
    Box box;
    Vec2 velocity;
};

/// Separate rides, one in each lane and each on lines of its own, with the bits that a `SingleRide` would give.
class WideRide {
public:
    explicit WideRide(Simd simd);

    /// The lines' ids must rise, and the lines must stay as they are until the lane stops.
    void start(std::size_t lane, const Rider& rider, std::span<const Line> lines);
    void stop(std::size_t lane);
    LaneBits busy() const { return batch_->busy; }

    /// Sweeps cost a little, so they are kept only on request.
    void keep_sweeps(bool keep) { batch_->keeps_sweeps = keep; }

    void advance() { advance_(*batch_); }

    Rider rider(std::size_t lane) const;
    Contact contact(std::size_t lane) const;
    Sweep sweep(std::size_t lane, std::size_t point) const;

private:
    void place(std::size_t lane, const Rider& rider);

    std::unique_ptr<Batch> batch_;
    void (*advance_)(Batch&);
};

}  // namespace sledsong::physics
