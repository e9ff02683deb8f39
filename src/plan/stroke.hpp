#pragma once

#include <vector>

#include "physics/boost.hpp"
#include "plan/body.hpp"

namespace sledsong::plan {

/// A place on a line, and the way on from it.
struct Lip {
    Vec2 at;
    Heading heading;
};

/// A last line at a stroke's lip, which need not run on from it smoothly: a flick, a tooth or a buffer.
struct Tab {
    double length_px = 0;
    double angle = 0;
    double lift_px = 0;  ///< Of its start, above the lip.
};

/// One unbroken piece of track. Angles are in radians, and a positive one curves up into him, as in a valley.
struct Stroke {
    Lip start;
    double pad_px = 0;      ///< A straight line, which he lands on.
    double curve_px = 0;    ///< After it.
    double bend = 0;        ///< Evenly along the curve.
    double curl = 0;        ///< More, over the last sled's length of it, which sets his spin.
    double run_out_px = 0;  ///< A straight line after it.
    Tab tab;
    double boost = 0;  ///< The mean number of red lines under it.
};

using Lines = std::vector<physics::BoostedLine>;

/// Appends its lines, none in a curve longer than `detail_px`, and returns where it ends, any tab aside.
Lip draw(const Stroke& stroke, double detail_px, Lines& lines);

/// Where he meets a pad's face on the next frame. Distances are along the pad, from under his centre as it is now.
struct Touchdown {
    Vec2 under;
    double rear_px = 0;  ///< To the hindmost of his points that lie low.
    double front_px = 0;
    double deepest_px = 0;  ///< To the point that touches first.
};

/// The face lies `gap_share` of the way along his next move. The less that is, the more of the jolt is on that frame.
Touchdown touchdown(const physics::Rider& rider, Vec2 centre, Heading heading, double gap_share);

}  // namespace sledsong::plan
