#pragma once

#include "stage/ensemble/weaves.hpp"
#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// How an ensemble with boost keeps station.
struct Formation {
    std::vector<Lane> lanes;  ///< By rider.
    std::vector<Weave> weaves;
};

/// More than the planner would give them by itself.
struct Room {
    double factor = 1;              ///< On every gap. With more than 1 they do not weave.
    std::vector<int> tight_frames;  ///< Where they have been in each other's way, as often as that was so.

    /// After so many attempts at the whole ride have failed.
    static double factor_for(int attempt) { return 1 + attempt * attempt * attempt; }
};

/// From the outsets on. Whoever plays draws ahead, two in unison mirror each other, all close up on a great chord, and
/// neighbours change lanes. The lanes part wherever the riders' guides would come too near.
Formation form_up(std::span<Staging* const> riders, std::span<const Outset> outsets, const Staging& conductor,
                  const Room& room, const Settings& settings, const Tuning& tuning);

}  // namespace sledsong::stage
