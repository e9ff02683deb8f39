#include "pipeline/certify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/pitch_layers.hpp"
#include "sledsong/verify.hpp"

namespace sledsong::pipeline {
namespace {

Error failure(std::string_view cause) {
    return {fmt::format("the planned track failed its check: {}; try another --take", cause), Error::Kind::failed};
}

std::optional<Error> fatal_fault(const Report& report) {
    for (std::size_t rider = 0; rider < report.riders.size(); ++rider) {
        const std::optional<int> frame = report.riders[rider].crash_frame;
        if (frame && !report.crashes_on_cue(static_cast<int>(rider)))
            return failure(fmt::format("he crashes on frame {}", *frame));
    }
    if (!report.warnings.empty()) return failure(report.warnings.front());
    // That the desktop programs ride only the first of several riders is known, and is listed first.
    const std::size_t expected = report.riders.size() > 1 ? 1 : 0;
    if (report.portability_faults.size() > expected) return failure(report.portability_faults[expected]);
    return std::nullopt;
}

/// The landing on its first frame comes out of whatever went before.
void forget_move(const Cue& piece, std::vector<Cue>& cues) {
    for (Cue& cue : cues) {
        if (cue.rider == piece.rider && cue.frame > piece.frame && cue.frame <= piece.end_frame) cue.move.clear();
    }
}

void keep_met_cues(const Report& report, std::span<const Cue> extras, Choreography& choreography) {
    choreography.cues.clear();
    for (const auto& [cue, met] : report.cues) {
        if (met || std::ranges::count(extras, cue) == 0) (met ? choreography.cues : choreography.missed).push_back(cue);
    }
    for (const auto& [cue, met] : report.cues) {
        if (!met && is_set_piece(cue.kind)) forget_move(cue, choreography.cues);
    }
}

}  // namespace

Result<PlannedTrack> certify(Track track, Choreography claimed, const Trimmings& trimmings) {
    const auto& [scenery, extras, first_lines] = trimmings;
    claimed.cues.insert(claimed.cues.end(), extras.begin(), extras.end());
    track.lines.insert(track.lines.end(), scenery.lines.begin(), scenery.lines.end());
    // A second round checks the bytes that are written once the unmet cues have been withdrawn.
    for (;;) {
        std::ranges::stable_sort(claimed.cues, {}, &Cue::frame);
        std::ranges::stable_sort(claimed.missed, {}, &Cue::frame);
        colour_pads(track, claimed.cues, first_lines);
        track.layers.insert(track.layers.end(), scenery.layers.begin(), scenery.layers.end());
        track.choreography = claimed;
        std::string bytes = write_track(track);
        Result<Track> saved = read_track(bytes);
        if (!saved) return failure(saved.error().message);
        const Report report = verify_track(*saved);
        if (const auto fault = fatal_fault(report)) return *fault;
        if (report.passed()) return PlannedTrack{.track = *std::move(saved), .bytes = std::move(bytes)};
        keep_met_cues(report, extras, claimed);
    }
}

}  // namespace sledsong::pipeline
