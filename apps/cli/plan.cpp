#include "sledsong/plan.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "commands.hpp"
#include "cue_text.hpp"
#include "input.hpp"
#include "output.hpp"
#include "pipeline/reports.hpp"
#include "planning.hpp"

namespace sledsong::cli {
namespace {

std::string output_path_for(const PlanRequest& request) {
    if (!request.output_path.empty()) return request.output_path;
    return std::filesystem::path(request.song_path).stem().string() + ".track.json";
}

void print_summary(const Track& track, const std::string& path) {
    const Choreography& choreography = *track.choreography;
    fmt::print("{}: {} of riding on {}\n", printable(track.label), frame_time(track.duration_frames),
               counted(track.lines.size(), "line"));
    fmt::print("Verified {}\n", cue_counts(choreography.cues));
    print_cue_times("Missed", choreography.missed);
    if (track.riders.size() > 1)
        fmt::print("linerider.com shows all {} riders; the desktop programs show only the first\n",
                   track.riders.size());
    fmt::print("Saved {}; in linerider.com, set the audio's Start Time to {:.3f}\n", printable(path),
               choreography.music_start_seconds);
}

}  // namespace

ExitStatus run_plan(const PlanRequest& request) {
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const Result<Song> song = load_song(request.song_path);
    if (!song) return complain(request.song_path, song.error());
    const std::string path = output_path_for(request);
    if (const auto fault = check_output(path, request.song_path)) return complain(path, *fault);

    const Result<PlannedTrack> planned = plan_with_progress(*song, *chosen, request.planning);
    if (!planned) return complain(request.song_path, planned.error());
    if (const auto fault = write_whole(path, planned->bytes)) return complain(path, *fault);

    if (request.json) {
        fmt::print("{}", pipeline::plan_json(*planned, path));
    } else {
        print_summary(planned->track, path);
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
