#pragma once

#include <span>
#include <vector>

#include "physics/boost.hpp"
#include "physics/wide/riders.hpp"

namespace sledsong::physics {

/// Only these points look for the line under them. Each of the rest takes that of the one that is nearest along the
/// sled.
inline constexpr std::array scouts{tail, nose, left_foot};
inline constexpr std::array<std::size_t, point_count> scout_for{0, 0, 1, 1, 0, 0, 2, 2, 2, 2};

/// The one line that each point is tested against. Distances along it are measured on (normal_y, -normal_x).
template <class Real>
struct FaceOf {
    Real normal_x, normal_y;
    Real depth_at_origin;
    Real along_from, along_to;
    Real boost;  ///< Positive along the line.
};

/// A stroke of joined lines, and how far along it each scout has come.
class Chain {
public:
    void assign(std::span<const BoostedLine> lines, Vec2 origin);

    /// Moves the scout on to the line that is under it.
    const FaceOf<float>& follow(std::size_t scout, float x, float y);

    bool is_on_first_line(std::size_t point) const { return places_[scout_for[point]] == 0; }

private:
    std::vector<FaceOf<float>> faces_;
    /// A point is past line i where x * way_x[i] + y * way_y[i] > end[i]. A few more entries are never passed.
    std::vector<float> ways_x_, ways_y_, ends_;
    std::array<std::size_t, scouts.size()> places_{};
};

/// What the rough kernel shares with the code that serves single lanes.
struct RoughBatch : Riders<float> {
    std::array<FaceOf<math::LaneFloats>, scouts.size()> faces;
    std::array<Chain, math::LaneFloats::count> chains;

    /// Fills `faces`, from `points`.
    void find_faces();
};

}  // namespace sledsong::physics
