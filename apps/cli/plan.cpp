#include "sledsong/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "cue_text.hpp"
#include "input.hpp"
#include "output.hpp"
#include "progress_bar.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "threads.hpp"
#include "track/choreography_json.hpp"

namespace sledsong::cli {
namespace {

/// The preset comes first, wherever it stood among the flags.
Result<Settings> settings_for(const PlanRequest& request) {
    Result<Settings> chosen = settings::preset_named(request.preset);
    if (!chosen) return chosen;
    for (const auto& [setting, text] : request.typed_settings) {
        if (const auto fault = assign(*chosen, *setting, text)) return *fault;
    }
    if (const auto fault = validate(*chosen)) return *fault;
    return chosen;
}

std::string output_path_for(const PlanRequest& request) {
    if (!request.output_path.empty()) return request.output_path;
    return std::filesystem::path(request.song_path).stem().string() + ".track.json";
}

Result<PlannedTrack> plan_with_progress(const Song& song, const Settings& chosen, const PlanRequest& request) {
    ProgressBar bar("Planning");
    const auto show_progress = [&](double share) {
        bar.show(share);
        return true;
    };
    return plan_track(
        song, chosen,
        {.parallel_for = parallel_for_on(request.threads), .progress = show_progress, .simd = !request.no_simd});
}

void print_summary(const Track& track, const Choreography& choreography, const std::string& path) {
    fmt::print("{}: {} of riding on {}\n", printable(track.label), frame_time(track.duration_frames),
               counted(track.lines.size(), "line"));
    fmt::print("Verified {}\n", cue_counts(choreography.cues));
    print_cue_times("Missed", choreography.missed);
    fmt::print("Saved {}; in linerider.com, set the audio's Start Time to {:.3f}\n", printable(path),
               choreography.music_start_seconds);
}

void print_json(const PlannedTrack& planned, const Choreography& choreography, const std::string& path) {
    const auto& cues = choreography.cues;
    track::JsonWriter json;
    json.object([&] {
        json.member("output", path);
        json.member("label", planned.track.label);
        json.member("duration", planned.track.duration_frames);
        json.member("lines", planned.track.lines.size());
        json.member("musicStart", choreography.music_start_seconds);
        json.member("landings", std::ranges::count(cues, CueKind::landing, &Cue::kind));
        json.member("takeoffs", std::ranges::count(cues, CueKind::takeoff, &Cue::kind));
        json.member("setPieces", std::ranges::count_if(cues, is_set_piece, &Cue::kind));
        json.member("framesSimulated", planned.frames_simulated);
        json.key("missed").list_of_objects(choreography.missed, [&](const Cue& cue) { write_cue_members(json, cue); });
    });
    fmt::print("{}", std::move(json).finish());
}

}  // namespace

ExitStatus run_plan(const PlanRequest& request) {
    const Result<Settings> chosen = settings_for(request);
    if (!chosen) return complain(chosen.error());
    const Result<Song> song = load_song(request.song_path);
    if (!song) return complain(request.song_path, song.error());
    const std::string path = output_path_for(request);
    if (const auto fault = check_output(path, request.song_path)) return complain(path, *fault);

    const Result<PlannedTrack> planned = plan_with_progress(*song, *chosen, request);
    if (!planned) return complain(request.song_path, planned.error());
    if (const auto fault = write_whole(path, planned->bytes)) return complain(path, *fault);

    const Choreography choreography = planned->track.choreography.value_or(Choreography{});
    if (request.json) {
        print_json(*planned, choreography, path);
    } else {
        print_summary(planned->track, choreography, path);
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
