#include "sledsong/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ride/cue_checks.hpp"
#include "ride/portability.hpp"
#include "ride/ride.hpp"

namespace sledsong {
namespace {

/// The desktop programs save no duration, and a check that rode nothing would pass any track.
constexpr int assumed_minutes = 10;

void judge_cues(const ride::Ride& ride, const physics::Grid& grid, int rider, std::vector<CueVerdict>& verdicts) {
    // One touchdown meets one cue, however often it is listed.
    std::set<std::pair<CueKind, int>> claimed;
    for (auto& [cue, met] : verdicts) {
        if (cue.rider == rider) met = meets(ride, grid, cue) && claimed.emplace(cue.kind, cue.frame).second;
    }
}

bool mentions_gravity(std::string_view script) {
    return script.find("gravity") != std::string_view::npos || script.find("Gravity") != std::string_view::npos;
}

bool may_remount(const Track& track, const Report& report) {
    for (std::size_t i = 0; i < track.riders.size(); ++i) {
        if (report.riders[i].crash_frame && track.riders[i].remount != Remount::never) return true;
    }
    return false;
}

std::vector<std::string> warnings_for(const Track& track, const Report& report) {
    std::vector<std::string> warnings;
    if (track.duration_frames <= 0) {
        warnings.push_back(fmt::format("it gives no duration, so it was ridden for {} minutes", assumed_minutes));
    }
    if (mentions_gravity(track.script)) {
        warnings.emplace_back("its script seems to change gravity; this ride is under normal gravity");
    }
    if (may_remount(track, report)) {
        warnings.emplace_back("in linerider.com he may climb back on after the crash; in this ride he stays off");
    }
    if (track.choreography && track.choreography->unknown_cues > 0) {
        warnings.push_back(fmt::format("cues of unknown kinds were not checked: {}", track.choreography->unknown_cues));
    }
    return warnings;
}

Report report_on_rides(const Track& track) {
    Report report;
    if (track.choreography) {
        for (const Cue& cue : track.choreography->cues) report.cues.push_back({cue});
    }
    const physics::Grid grid(track.lines);
    for (const RiderStart& start : track.riders) {
        ride::Ride ride = ride::ride_track(track, grid, start);
        judge_cues(ride, grid, static_cast<int>(report.riders.size()), report.cues);
        report.riders.push_back({ride.crash_frame, std::move(ride.hashes)});
    }
    return report;
}

Report report_without_duration(Track track) {
    track.duration_frames = assumed_minutes * 60 * frames_per_second;
    Report report = report_on_rides(track);
    for (RiderReport& rider : report.riders) rider.hashes.resize(1);  // They cover only the track's own duration.
    return report;
}

}  // namespace

bool Report::passed() const {
    return std::ranges::none_of(riders, [](const RiderReport& rider) { return rider.crash_frame.has_value(); }) &&
           std::ranges::all_of(cues, &CueVerdict::met);
}

Report verify_track(const Track& track) {
    Report report = track.duration_frames > 0 ? report_on_rides(track) : report_without_duration(track);
    report.portability_faults = ride::portability_faults(track);
    report.warnings = warnings_for(track, report);
    return report;
}

}  // namespace sledsong
