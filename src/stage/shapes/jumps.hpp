#pragma once

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// The longest hop that a set piece takes for one of its own. He slides through what its flight does not need.
inline constexpr int longest_hop_frames = 5 * frames_per_second;

/// How long a high flight should last: more in wild music, and with `--big-jumps`.
int jump_frames(const Settings& settings, double size);

/// Offers a hop that is long enough for a flight of `least_frames`, or for a higher one where no note is in the way.
bool offer_jump(Offer& offer, int least_frames, int settling_frames = 0);

struct Jump {
    double drop_px = 0;
    std::optional<double> speed;  ///< As he leaves; his pace if left out.
    int settling_frames = 0;      ///< More on the ramp than it takes to turn him.
};

/// A flight into the placement's last hit.
Touch& draw_jump(const Placement& placement, Wishes& wishes, const Jump& jump = {});

/// Up to a ceiling and down again, for each two marks after the first.
/// He needs `turning_frames` more on the ramp if he comes down onto it.
bool offer_ceiling(Offer& offer, int turning_frames = 0);
void draw_ceilings(const Placement& placement, Wishes& wishes);

}  // namespace sledsong::stage
