#pragma once

#include "coaster/journey.hpp"
#include "coaster/plan_index.hpp"

namespace sledsong::coaster {

/// The track, as what may be in the way.
class Obstacles {
public:
    Obstacles() = default;
    explicit Obstacles(std::vector<Slab> slabs);

    /// Whether any of it lies between an eye and what that looks at, but for the last `spared_m`.
    bool hides(Vec3 eye, Vec3 sight, double spared_m) const;

    /// Whether any of it is within `reach_m` of the upright line that goes down so far from `top`.
    bool is_near(Vec3 top, double down_m, double reach_m) const;

private:
    PlanIndex<Slab> slabs_;
};

}  // namespace sledsong::coaster
