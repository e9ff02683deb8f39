#include "sledsong/plan.hpp"

#include <fmt/core.h>

#include "bundle.hpp"
#include "commands.hpp"
#include "cue_text.hpp"
#include "endings.hpp"
#include "input.hpp"
#include "output.hpp"
#include "pipeline/reports.hpp"
#include "planning.hpp"
#include "track/write_pieces.hpp"
#include "track_output.hpp"

namespace sledsong::cli {
namespace {

void print_summary(const PlannedTrack& planned) {
    const Track& track = planned.track;
    const Choreography& choreography = *track.choreography;
    fmt::print("{}: {} of riding on {}\n", printable(track.label), frame_time(track.duration_frames),
               counted(track.lines.size(), "line"));
    fmt::print("Verified {}\n", cue_counts(choreography.cues));
    print_what_is_played(choreography);
    print_shortfalls(planned);
    if (track.riders.size() > 1)
        fmt::print("linerider.com shows every rider; the desktop programs show only the first\n");
}

std::optional<Error> save_planned(const PlannedTrack& planned, const std::string& path) {
    if (format_named_by(path) == TrackFormat::trk) return save_track(planned.track, TrackFormat::trk, path);
    return write_in_pieces(path, [&](const PieceTaker& take) { track::write_pieces(planned.track, take); });
}

std::optional<Error> check_track_output(const std::string& path, const Inputs& inputs,
                                        const std::optional<BundleFolder>& bundle) {
    if (auto fault = check_output(path, inputs)) return fault;
    if (bundle && bundle->holds(path)) return Error{"the bundle has a file of that name; leave out -o"};
    return check_ending(path, Contents::track);
}

/// The desktop programs count from the song to the ride, and linerider.com's box the other way.
void print_offset_advice(const std::string& path, double music_start_seconds) {
    if (format_named_by(path) != TrackFormat::trk) {
        fmt::print("Saved {}; in linerider.com, set the audio's Start Time to {:.3f}\n",
                   path == standard_output ? "to standard output" : printable(path), music_start_seconds);
        return;
    }
    fmt::print("Saved {}; in a desktop program, set the song's offset to {:.3f}\n", printable(path),
               0 - music_start_seconds);
    fmt::print("{}--bundle saves audio that needs no offset\n",
               music_start_seconds > 0 ? "Line Rider Advanced takes no negative offset; " : "");
}

}  // namespace

ExitStatus run_plan(const PlanRequest& request, const Inputs& inputs) {
    if (request.json && request.output_path == standard_output)
        return complain({"--json and -o - would share standard output; give one of them"});
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const Result<Edits> edits = edits_for(request.planning);
    if (!edits) return complain(edits.error());
    Result<SongFile> file = load_song(request.song_path, request.planning.text_encoding, chosen->to_seconds);
    if (!file) return complain(request.song_path, file.error());
    if (const auto fault = request.audio_path ? follow_recording(*file, *request.audio_path) : std::nullopt)
        return complain(*fault);
    std::optional<BundleFolder> bundle;
    if (request.bundle_path) {
        Result<BundleFolder> opened = BundleFolder::open(request, inputs, *file);
        if (!opened) return complain(opened.error());
        bundle = *std::move(opened);
    }
    const bool bundle_alone = bundle && request.output_path.empty();
    const std::string path =
        bundle_alone ? bundle->track_path() : output_or(request.output_path, request.song_path, ".track.json");
    if (const auto fault = bundle_alone ? std::nullopt : check_track_output(path, inputs, bundle))
        return complain(path, *fault);

    const Result<PlannedTrack> planned = plan_with_progress(file->song, *chosen, *edits, request.planning);
    if (!planned) return complain(request.song_path, planned.error());
    if (const auto fault = bundle ? std::move(*bundle).fill(planned->track) : std::nullopt) return complain(*fault);
    if (const auto fault = bundle_alone ? std::nullopt : save_planned(*planned, path)) return complain(path, *fault);

    if (request.json) {
        fmt::print("{}", pipeline::plan_json(*planned, path));
        return ExitStatus::done;
    }
    if (request.explain) fmt::print("{}\n", planned->explanation);
    print_summary(*planned);
    if (!bundle_alone)
        print_offset_advice(path,
                            planned->track.choreography->music_start_seconds - file->audio_offset_seconds.value_or(0));
    if (request.bundle_path)
        fmt::print("Saved both formats, the audio and a note in {}\n", printable(*request.bundle_path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
