#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "cue_text.hpp"
#include "input.hpp"
#include "media/picture.hpp"
#include "output.hpp"
#include "planning.hpp"
#include "render_options.hpp"
#include "scene/scene.hpp"

namespace sledsong::cli {
namespace {

constexpr double most_panels = 400;

/// What there is to show and to hear.
struct Subject {
    Track track;
    std::optional<Song> song;
    std::optional<double> from_seconds;  ///< Of the ride.
    std::optional<double> to_seconds;
};

std::string render_path_for(const RenderRequest& request) {
    if (!request.output_path.empty()) return request.output_path;
    std::filesystem::path name = std::filesystem::path(request.input_path).stem();
    if (name.extension() == ".track") name = name.stem();
    return name.string() + ".mp4";
}

Result<Subject> subject_from(Song song, const Settings& chosen, const RenderRequest& request) {
    if (request.song_path) return Error{"it is a song already; --song goes with a track"};
    Result<PlannedTrack> planned = plan_with_progress(song, chosen, request.planning);
    if (!planned) return planned.error();
    print_cue_times("Missed", planned->track.choreography->missed);
    return Subject{.track = std::move(planned->track), .song = std::move(song)};
}

Result<Subject> subject_from(Track track, const Settings& chosen, const RenderRequest& request) {
    if (chosen != Settings{.from_seconds = chosen.from_seconds, .to_seconds = chosen.to_seconds}) {
        return Error{"it is a track, planned already; the planner's settings go with a song"};
    }
    if (request.at && (chosen.from_seconds || chosen.to_seconds)) {
        return Error{"--at is one moment of a track; leave out --from and --to"};
    }
    return Subject{.track = std::move(track), .from_seconds = chosen.from_seconds, .to_seconds = chosen.to_seconds};
}

Error past_the_end(std::string_view flag, double duration_seconds) {
    return {fmt::format("{} is past the end of the ride, which lasts {}", flag, clock_time(duration_seconds))};
}

Result<std::string> picture_of(const scene::Scene& scene, scene::Span span, const RenderOptions& options) {
    scene::DrawList list;
    const double length_seconds = span.to_seconds - span.from_seconds;
    if (options.at_seconds) {
        if (*options.at_seconds > scene.duration_seconds()) return past_the_end("--at", scene.duration_seconds());
        scene.draw_moment(*options.at_seconds, list);
    } else if (options.seconds_per_panel) {
        if (length_seconds > most_panels * *options.seconds_per_panel) {
            return Error{fmt::format(
                "the sheet would pass the limit of {} panels; raise --sheet, or use --from and --to", most_panels)};
        }
        scene.draw_contact_sheet(span.from_seconds, span.to_seconds, *options.seconds_per_panel, list);
    } else if (length_seconds < scene.duration_seconds()) {
        scene.draw_stretch(span.from_seconds, span.to_seconds, list);
    } else {
        scene.draw_whole(list);
    }
    return options.format == OutputFormat::png ? media::png_of(list) : media::svg_of(list);
}

}  // namespace

ExitStatus run_render(const RenderRequest& request) {
    const Result<RenderOptions> options = options_for(request);
    if (!options) return complain(options.error());
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    Result<SongOrTrack> input = load_song_or_track(request.input_path);
    if (!input) return complain(request.input_path, input.error());
    const std::string path = render_path_for(request);
    if (const auto fault = check_output(path, request.input_path)) return complain(path, *fault);
    if (options->video()) return complain({"video is not supported yet"});

    Result<Subject> subject =
        std::visit([&](auto& loaded) { return subject_from(std::move(loaded), *chosen, request); }, *input);
    if (!subject) return complain(request.input_path, subject.error());
    if (request.title) subject->track.label = printable(*request.title);
    const scene::Scene scene(std::move(subject->track), options->size, options->look);
    const double end_seconds = scene.duration_seconds();
    const scene::Span span{subject->from_seconds.value_or(0),
                           std::min(subject->to_seconds.value_or(end_seconds), end_seconds)};
    if (span.from_seconds > 0 && span.from_seconds >= end_seconds) {
        return complain(request.input_path, past_the_end("--from", end_seconds));
    }

    const Result<std::string> picture = picture_of(scene, span, *options);
    if (!picture) return complain(request.input_path, picture.error());
    if (const auto fault = write_whole(path, *picture)) return complain(path, *fault);
    fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
