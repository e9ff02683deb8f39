#pragma once

#include "coaster/filming/cuts.hpp"
#include "coaster/vehicle.hpp"

namespace sledsong::coaster {

/// Cameras beside the track, one from each cut to the next, which pan and zoom to follow him.
class Trackside {
public:
    /// With `abreast` they keep level with him, as for a side view. The journey must outlive it.
    Trackside(const Vehicle& vehicle, const Caves& caves, std::span<const Cut> cuts, bool abreast);

    Shot shot_at(double frame) const;

private:
    struct Stand {
        int first_frame = 0;
        int last_frame = 0;
        double pace = 0;         ///< The share of his speed at which it rolls along.
        double lead_frames = 0;  ///< How far ahead of him it is, half way through.
        Vec3 offset;             ///< From his way.
        bool is_close =
            false;  ///< It runs just ahead of him, so that it fits in a cave, and its offset turns with him.
    };

    Vec3 eye_at(const Stand& stand, double frame) const;
    double cost_of(const Stand& stand, const Obstacles& obstacles, const Caves& caves) const;
    Stand close_stand(int first_frame, int last_frame, double way) const;
    Stand any_stand(int first_frame, int last_frame, bool abreast, math::Random& random) const;

    const Journey* journey_;
    std::vector<Vec3> course_;  ///< His way, without its hops and loops.
    std::vector<Vec3> aims_;
    std::vector<Stand> stands_;
};

}  // namespace sledsong::coaster
