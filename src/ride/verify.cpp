#include "sledsong/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ride/cue_checks.hpp"
#include "ride/portability.hpp"
#include "ride/verdict.hpp"

namespace sledsong {
namespace {

void judge_cues(const ride::Ride& ride, const physics::Grid& grid, int rider, std::vector<CueVerdict>& verdicts) {
    // One hit meets one cue, however often it is listed.
    std::set<std::pair<CueKind, int>> claimed;
    int last_frame = 0;
    for (const auto& [cue, met] : verdicts) last_frame = std::max(last_frame, cue.rider == rider ? cue.frame : 0);
    for (auto& [cue, met] : verdicts) {
        if (cue.kind == CueKind::crash && cue.frame < last_frame) continue;
        const CueKind claim = is_hit(cue.kind) ? CueKind::landing : cue.kind;
        if (cue.rider == rider) met = meets(ride, grid, cue) && claimed.emplace(claim, cue.frame).second;
    }
}

}  // namespace

bool Report::crashes_on_cue(int rider) const {
    return std::ranges::any_of(cues, [&](const CueVerdict& each) {
        return each.met && each.cue.kind == CueKind::crash && each.cue.rider == rider;
    });
}

bool Report::passed() const {
    const auto crashes =
        std::ranges::count_if(riders, [](const RiderReport& rider) { return rider.crash_frame.has_value(); });
    const auto cued =
        std::ranges::count_if(cues, [](const CueVerdict& each) { return each.cue.kind == CueKind::crash; });
    return crashes == cued && std::ranges::all_of(cues, &CueVerdict::met);
}

Report verify_track(const Track& track) {
    const physics::Grid grid(track.lines, track.rules);
    return ride::report_on(track, grid, ride::ride_track(track, grid));
}

Report ride::report_on(const Track& track, const physics::Grid& grid, std::span<const Ride> rides) {
    Report report{.portability_faults = portability_faults(track), .warnings = warnings_for(track)};
    if (track.choreography) {
        for (const Cue& cue : track.choreography->cues) report.cues.push_back({cue});
    }
    for (const Ride& ride : rides) {
        judge_cues(ride, grid, static_cast<int>(report.riders.size()), report.cues);
        report.riders.push_back({ride.crash_frame, ride.hashes});
        report.last_frame = static_cast<int>(ride.frames.size()) - 1;
    }
    if (track.duration_frames <= 0 && report.last_frame == longest_open_ride_minutes * 60 * frames_per_second) {
        report.warnings.push_back(
            fmt::format("it gives no duration, and he was still going after {} minutes", longest_open_ride_minutes));
    }
    if (track.choreography && track.choreography->unknown_cues > 0) {
        report.warnings.push_back(
            fmt::format("cues of unknown kinds were not checked: {}", track.choreography->unknown_cues));
    }
    return report;
}

}  // namespace sledsong
