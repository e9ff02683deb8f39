#pragma once

#include <array>

#include "physics/rider.hpp"

namespace sledsong::physics {

/// Seven points that trail from his shoulder. They touch nothing, so they are kept apart from the ride's state.
class Scarf {
public:
    static constexpr std::size_t knot_count = 7;

    explicit Scarf(Vec2 start_position = {}, Vec2 start_velocity = {0.4, 0});

    /// Call after each of the rider's frames.
    void follow(const Rider& rider);

    /// From the shoulder outwards.
    const std::array<Vec2, knot_count>& knots() const { return knots_; }

private:
    std::array<Vec2, knot_count> knots_;
    std::array<Vec2, knot_count> previous_;
};

}  // namespace sledsong::physics
