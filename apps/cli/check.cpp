#include <fmt/core.h>

#include <algorithm>

#include "commands.hpp"
#include "cue_text.hpp"
#include "input.hpp"
#include "pipeline/reports.hpp"
#include "ride/portability.hpp"

namespace sledsong::cli {
namespace {

void print_hashes(const RiderReport& rider) {
    for (std::size_t second = 0; second < rider.hashes.size(); ++second) {
        fmt::print("{} {:08x}\n", second * frames_per_second, rider.hashes[second]);
    }
}

std::vector<Cue> cues_where(const Report& report, bool met) {
    std::vector<Cue> cues;
    for (const CueVerdict& verdict : report.cues) {
        if (verdict.met == met) cues.push_back(verdict.cue);
    }
    return cues;
}

std::string_view program_name(Program program) {
    if (program == Program::web) return "linerider.com";
    return program == Program::lra ? "Line Rider Advanced" : "the Community Edition and LROverhaul";
}

void print_crashes(const Report& report) {
    for (std::size_t i = 0; i < report.riders.size(); ++i) {
        const std::string who = report.riders.size() == 1 ? "He" : fmt::format("Rider {}", i + 1);
        if (const std::optional<int> frame = report.riders[i].crash_frame) {
            fmt::print("{} crashes at {} (frame {}){}\n", who, frame_time(*frame), *frame,
                       report.crashes_on_cue(static_cast<int>(i)) ? ", on cue" : "");
        } else {
            fmt::print("{} stays on his sled\n", who);
        }
    }
}

void print_report(const Track& track, const Report& report) {
    fmt::print("{}: {} of riding on {}\n", track.label.empty() ? "Untitled" : printable(track.label),
               frame_time(report.last_frame), counted(track.lines.size(), "line"));
    fmt::print("Physics: {} ({})\n", physics_of(track), program_name(track.rules.program));
    print_crashes(report);
    if (track.choreography) {
        fmt::print("Verified {}\n", cue_counts(cues_where(report, true)));
        print_cue_times("Failed to meet", cues_where(report, false));
        print_cue_times("Planned without", track.choreography->missed, &*track.choreography);
    }
    fmt::print("{}\n", report.passed() ? "Passed" : "Failed");
}

}  // namespace

ExitStatus run_check(const CheckRequest& request) {
    const Result<Track> track = load_track(request.track_path, request.physics);
    if (!track) return complain(request.track_path, track.error());
    const Report report = verify_track(*track);
    const std::vector<std::string> printed = ride::warnings_for(*track);
    for (const std::string& warning : report.warnings) {
        if (std::ranges::count(printed, warning) == 0) warn(request.track_path, warning);
    }
    if (request.hashes) {
        // The hashes are the whole result, and pass no verdict.
        print_hashes(report.riders.front());
        return ExitStatus::done;
    }
    for (const std::string& fault : report.portability_faults) {
        warn(request.track_path, "the desktop programs may ride it differently: " + fault);
    }
    if (request.json) {
        fmt::print("{}", pipeline::check_json(*track, report));
    } else {
        print_report(*track, report);
    }
    return report.passed() ? ExitStatus::done : ExitStatus::check_failed;
}

}  // namespace sledsong::cli
