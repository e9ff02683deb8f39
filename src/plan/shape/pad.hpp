#pragma once

#include "plan/shape/body.hpp"
#include "plan/shape/runway.hpp"

namespace sledsong::plan {

/// The heading of a pad that he meets on the next frame at `impact` pixels a frame, as far as his speed allows.
Heading pad_heading(const Body& body, double hand, double impact);

/// Where he meets a pad's face on the next frame. Distances are along the pad, from `under`.
struct Touchdown {
    Lip under;           ///< Beneath his centre.
    double rear_px = 0;  ///< To the hindmost of his points that lie low; negative.
    double front_px = 0;
    double deepest_px = 0;  ///< To the point that touches first.
    double speed_along = 0;
    double speed_into = 0;
    double tilt = 0;  ///< Of the sled against the pad; positive where its leading end is down.
};

/// The face lies `gap_share` of the way along his next step. The less that is, the more of the jolt is on that frame.
Touchdown touchdown(const physics::Rider& rider, const Body& body, Heading heading, double gap_share);

}  // namespace sledsong::plan
