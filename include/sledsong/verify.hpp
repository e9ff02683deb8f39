#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sledsong/track.hpp"

namespace sledsong {

struct RiderReport {
    std::optional<int> crash_frame;
    /// The running hash of his points at frames 0, 40, 80 and so on: equal hashes mean the same ride, to the bit.
    std::vector<std::uint32_t> hashes;
};

struct CueVerdict {
    Cue cue;
    bool met = false;
};

struct Report {
    int last_frame = 0;  ///< That was ridden.
    std::vector<RiderReport> riders;
    std::vector<CueVerdict> cues;  ///< One for each cue that the track claims, in its order.
    /// Why the desktop programs might ride it differently from linerider.com.
    std::vector<std::string> portability_faults;
    /// What the track relies on that this ride left out.
    std::vector<std::string> warnings;

    /// Whether the track claims a crash for this rider, counted from 0, and he meets it.
    bool crashes_on_cue(int rider) const;
    /// Nobody crashes but on his cue, and every cue is met.
    bool passed() const;
};

/// Rides the track from frame 0 to its end, by a solver of its own: not the planner's.
Report verify_track(const Track& track);

}  // namespace sledsong
