#pragma once

#include "coaster/country/almanac.hpp"
#include "coaster/obstacles.hpp"
#include "scene/look.hpp"

namespace sledsong::coaster {

/// A cut across a cave or an arch.
struct Rib {
    Vec3 centre;  ///< Where its walls turn into its roof.
    Vec2 side;
    int frame = 0;
    double inner_m = 0;  ///< The half-width of its bore.
    double roof_m = 0;   ///< Above the centre.
    double outer_m = 0;  ///< And the half-width of its rock.
    double dark = 0;     ///< From 0 at a mouth to 1.
};

using Cave = std::vector<Rib>;

/// Where the ride goes under rock: for each tunnel among its figures, and now and then as the light changes.
class Caves {
public:
    Caves(const Journey& journey, const Almanac& almanac);

    const std::vector<Cave>& all() const { return caves_; }
    std::vector<Rib> ribs_within(const Box& box) const { return ribs_.within(box); }

    /// From 0 in the open to 1.
    double dark_at(double frame) const;

    /// Whether a line comes within the rock of any.
    bool is_crossed_by(Vec3 from, Vec3 to) const;

private:
    std::vector<Cave> caves_;
    PlanIndex<Rib> ribs_;
};

/// An arch of rock over the ride on that frame, if it goes straight enough there and no other part of it is near.
std::optional<Cave> arch_at(const Journey& journey, const PlanIndex<int>& ridden, int frame);

/// The frames of a ride, by where they are.
PlanIndex<int> frames_by_place(const Journey& journey);

}  // namespace sledsong::coaster
