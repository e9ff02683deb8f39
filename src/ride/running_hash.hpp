#pragma once

#include <bit>
#include <cstdint>

#include "physics/rider.hpp"

namespace sledsong::ride {

/// 32-bit FNV-1a over each point's x and y, as little-endian doubles.
class RunningHash {
public:
    void add(const physics::Rider& rider) {
        for (const physics::Point& point : rider.points) {
            add(point.x);
            add(point.y);
        }
    }

    std::uint32_t value() const { return hash_; }

private:
    void add(double coordinate) {
        // The physics leaves the sign of a zero free; adding 0 makes it positive.
        const auto bits = std::bit_cast<std::uint64_t>(coordinate + 0.0);
        for (int shift = 0; shift < 64; shift += 8) {
            hash_ = (hash_ ^ static_cast<std::uint8_t>(bits >> shift)) * 0x01000193U;
        }
    }

    std::uint32_t hash_ = 0x811c9dc5U;
};

}  // namespace sledsong::ride
