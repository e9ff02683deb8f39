#include "pipeline/certify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/camera_script.hpp"
#include "pipeline/pitch_layers.hpp"
#include "ride/verdict.hpp"
#include "track/line_list.hpp"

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

/// Rides it once, for its cues and for its camera.
std::optional<Error> withdraw_unmet_cues(Track& track, std::span<const Cue> extras) {
    Choreography& claimed = *track.choreography;
    std::optional<physics::Grid> grid(std::in_place, track.lines, track.rules);
    std::vector<ride::Ride> rides = ride::ride_track(track, *grid);
    for (bool passed = false; !passed;) {
        std::ranges::stable_sort(claimed.cues, {}, &Cue::frame);
        std::ranges::stable_sort(claimed.missed, {}, &Cue::frame);
        const Report report = ride::report_on(track, *grid, rides);
        if (std::optional<Error> fault = fatal_fault(report)) return fault;
        passed = report.passed();
        if (!passed) keep_met_cues(report, extras, claimed);
    }
    // The camera needs neither, and much memory of its own.
    grid.reset();
    for (ride::Ride& ride : rides) ride.first_touches = std::vector<ride::FirstTouch>();
    track.script = camera_script(track, rides);
    return std::nullopt;
}

/// Then they ride alike, and meet the same cues.
bool ride_alike(const Track& a, const Track& b) {
    return a.lines == b.lines && a.riders == b.riders && a.rules == b.rules && a.duration_frames == b.duration_frames &&
           a.choreography && b.choreography && a.choreography->cues == b.choreography->cues;
}

Result<Track> read_back(const Track& track) {
    Result<Track> saved = read_track(write_track(track));
    if (!saved) return failure(saved.error().message);
    if (!saved->warnings.empty()) return failure(saved->warnings.front());
    if (!ride_alike(*saved, track)) return failure("its file does not hold what was ridden");
    return saved;
}

/// A long track's lines go a slice at a time, since its file alone would take more memory than planning it.
Result<Track> as_saved(Track track) {
    constexpr std::size_t slice_lines = 40'000;
    if (const std::optional<Error> fault = track::limit_passed_by(track.lines)) return failure(fault->message);
    std::vector<Line> lines = std::move(track.lines);
    const auto slice_from = [&](std::size_t first) {
        const std::span slice = std::span(lines).subspan(first, std::min(slice_lines, lines.size() - first));
        return std::vector(slice.begin(), slice.end());
    };
    track.lines = slice_from(0);
    Result<Track> saved = read_back(track);
    track.choreography = Choreography{};
    for (std::size_t first = slice_lines; saved && first < lines.size(); first += slice_lines) {
        track.lines = slice_from(first);
        if (Result<Track> slice = read_back(track); !slice) return slice;
    }
    if (saved) saved->lines = std::move(lines);
    return saved;
}

}  // namespace

Result<Track> certify(Track track, Choreography claimed, const Trimmings& trimmings) {
    const auto& [scenery, extras, first_lines] = trimmings;
    claimed.cues.insert(claimed.cues.end(), extras.begin(), extras.end());
    track.choreography = std::move(claimed);
    track.lines.insert(track.lines.end(), scenery.lines.begin(), scenery.lines.end());
    if (const std::optional<Error> fault = withdraw_unmet_cues(track, extras)) return *fault;
    colour_pads(track, track.choreography->cues, first_lines);
    track.layers.insert(track.layers.end(), scenery.layers.begin(), scenery.layers.end());
    return as_saved(std::move(track));
}

}  // namespace sledsong::pipeline
