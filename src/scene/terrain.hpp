#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ride/ride.hpp"
#include "scene/box_tree.hpp"

namespace sledsong::scene {

/// A piece of land, in upright columns.
struct Land {
    double left_x = 0;
    double column_px = 8;
    std::vector<double> top_ys;
    std::vector<double> bottom_ys;  ///< Only a ledge has them.
    std::vector<double> rooms_px;   ///< How far it is up to where he passes.

    double right_x() const { return left_x + column_px * static_cast<double>(top_ys.size() - 1); }
    bool is_ledge() const { return !bottom_ys.empty(); }

    /// Beyond its ends, the mountain rolls away downwards.
    double top_at(double x) const;
    double bottom_at(double x) const;
    double room_at(double x) const;
};

/// The land that belongs to a ride: a mountain under all of it, and a ledge under each pass that is high above that.
/// None of it is solid, and none lies where a rider goes. It is the same on every build.
class Terrain {
public:
    Terrain() = default;
    explicit Terrain(std::span<const ride::Ride> ridden);

    /// The mountain is the last.
    std::span<const Land> lands() const { return lands_; }
    std::vector<const Land*> lands_in(const Box& box) const;

    /// The nearest land under a point, if it is within reach.
    const Land* land_under(Vec2 point, double reach_px) const;

private:
    std::vector<Land> lands_;
    BoxTree ledges_;
};

}  // namespace sledsong::scene
