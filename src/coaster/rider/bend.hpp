#pragma once

#include "coaster/axes.hpp"
#include "coaster/mesh.hpp"
#include "coaster/rider/bearings.hpp"
#include "scene/world.hpp"

namespace sledsong::coaster {

/// Where the track's plane lies in the world. It stays upright, and winds from side to side. Each time that he turns
/// back it moves further down the mountainside, and the lanes of an ensemble are laid side by side.
class Bend {
public:
    /// The frames in which a rider goes one way.
    struct Pass {
        int rider = 0;
        int first_frame = 0;
        double from_px = 0;  ///< The x at which it parts from the last,
        double to_px = 1;    ///< and that by which it has moved all the way out.
        double from_m = 0;
        double to_m = 0;
    };

    Bend(const scene::World& world, const std::vector<Bearing>& bearings);

    const std::vector<Pass>& passes() const { return passes_; }
    std::size_t pass_at(int rider, double frame) const;

    /// Its forward is the track's rightwards, and its right is towards whoever sees the flat picture.
    Axes axes_at(std::size_t pass, Vec2 point) const;
    Vec3 place_of(std::size_t pass, Vec2 point) const;

    /// Adds what has been built flat.
    void carry(std::size_t pass, const Mesh& flat, Mesh& mesh) const;

private:
    void add_lane(const scene::World& world, int rider);
    void add_passes(const ride::Ride& ride, const std::vector<Bearing>& bearings);

    double left_px_ = 0;
    double step_px_ = 1;
    std::vector<Vec2> course_;               ///< On the map, at each step.
    std::vector<std::vector<Vec3>> shifts_;  ///< For each rider, at each step: how far he is moved ahead, up and aside.
    std::vector<Pass> passes_;
};

}  // namespace sledsong::coaster
