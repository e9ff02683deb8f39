#pragma once

#include <array>

#include "coaster/country/almanac.hpp"
#include "coaster/country/caves.hpp"

namespace sledsong::coaster {

/// A line that the land keeps under, and that nothing grows across: a way that is ridden, or looked along.
struct Clearing {
    Vec3 from;
    Vec3 to;
};

struct Lake {
    Vec3 centre;  ///< On its surface.
    double radius_m = 0;
};

/// A place on the ground under the track, from which the land round it takes its height and its kind.
struct Footing {
    Vec3 at;
    int frame = 0;
    Vec2 uphill;        ///< Towards the high ground, if that is on one side.
    double walled = 0;  ///< 1 if it is on both.
    double steep = 0;   ///< 1 where the track is, and runs along a crest so that it does not face a wall.
    double peaks = 0;
    double mesas = 0;
    double hills = 0;
    double woods = 0;
};

struct Ground {
    Vec3 at;
    int frame = 0;        ///< When he is nearest.
    double away_m = 0;    ///< From the track.
    double relief_m = 0;  ///< How far a mountain has raised it.
    double woods = 0;
    double shade = 0;  ///< In a cave.
};

/// From 0 to 1, and smooth. It takes a new course at each whole number.
double land_noise(Vec2 place, std::uint64_t seed);

/// All that bears on one part of the land. Surveys agree where they overlap.
class Survey {
public:
    Ground ground_at(Vec2 place) const;

    /// Whether a thing may stand there.
    bool has_room(Vec3 foot, double radius_m, double height_m) const;

private:
    friend class Landscape;

    Footing blend_at(Vec2 place, Ground& ground, double& side) const;
    double relief_at(Vec2 place, const Footing& kind, double away_m, double wall) const;

    std::uint64_t seed_ = 0;
    std::array<std::vector<Footing>, 4> footings_;
    std::vector<Clearing> clearings_;
    std::vector<Rib> ribs_;
    std::vector<Lake> lakes_;
};

/// The height of the land anywhere. It follows the track where that is near, and is mountains further off.
class Landscape {
public:
    Landscape(const Journey& journey, const Almanac& almanac, const Caves& caves, std::vector<Clearing> clearings);

    Survey survey(const Box& box) const;

    /// Whether the track may come within so far of the box.
    bool is_near_track(const Box& box, double reach_m) const;

    /// About 250 m apart.
    const std::vector<Footing>& milestones() const { return footings_.back().all(); }
    const std::vector<Lake>& lakes() const { return lakes_.all(); }

private:
    std::uint64_t seed_;
    const Caves* caves_;
    std::array<PlanIndex<Footing>, 4> footings_;  ///< From close together to far apart.
    PlanIndex<Clearing> clearings_;
    PlanIndex<Lake> lakes_;
};

}  // namespace sledsong::coaster
