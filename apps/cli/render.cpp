#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "media/ffmpeg.hpp"
#include "media/scene_frames.hpp"
#include "output.hpp"
#include "planning.hpp"
#include "progress_bar.hpp"
#include "render_options.hpp"
#include "render_subject.hpp"
#include "soundtrack_source.hpp"

namespace sledsong::cli {
namespace {

constexpr double most_panels = 400;

std::string render_path_for(const RenderRequest& request) {
    if (!request.output_path.empty()) return request.output_path;
    std::filesystem::path name = std::filesystem::path(request.input_path).stem();
    if (name.extension() == ".track") name = name.stem();
    return name.string() + ".mp4";
}

std::optional<Error> check_files(const RenderRequest& request, const std::string& path, bool video) {
    for (const Typed& input :
         {Typed(request.input_path), request.song_path, request.soundfont_path, request.audio_path}) {
        if (!input) continue;
        if (const auto fault = check_readable(*input)) return about(*input, *fault);
        if (const auto fault = check_output(path, *input)) return about(path, *fault);
    }
    if (!video) return std::nullopt;
    std::error_code absent;
    if (std::filesystem::is_other(path, absent)) return about(path, {"a video must go to an ordinary file"});
    return media::check_ffmpeg();
}

/// Opened before the planning, so that a missing file is told at once. A song that is the input joins it later.
Result<SoundtrackSource> open_sound(const RenderRequest& request, const RenderOptions& options, bool input_is_song) {
    SoundtrackSource source{request.audio_path, options.audio_offset_seconds.value_or(0)};
    if (!options.video() || request.audio_path) return source;
    if (request.song_path) {
        Result<Song> song = load_song(*request.song_path);
        if (!song) return about(*request.song_path, song.error());
        source.song = *std::move(song);
    } else if (!input_is_song) {
        return source;
    }
    Result<media::Synthesiser> synthesiser = open_synthesiser(request.soundfont_path);
    if (!synthesiser) return synthesiser.error();
    source.synthesiser = *std::move(synthesiser);
    return source;
}

void warn_of_sound(const SoundtrackSource& source, const Track& track, const RenderRequest& request) {
    if (source.empty() && (track.choreography || request.soundfont_path)) {
        warn(request.input_path, "the video will be silent; --song or --audio gives it the music");
    }
    if (source.song && request.song_path && track.choreography && !planned_to(*track.choreography, *source.song)) {
        warn(*request.song_path, "most landings miss its notes; was the track planned to another song?");
    }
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

std::optional<Error> save_picture(const scene::Scene& scene, scene::Span span, const RenderOptions& options,
                                  const std::string& path) {
    const Result<std::string> picture = picture_of(scene, span, options);
    if (!picture) return picture.error();
    if (const auto fault = write_whole(path, *picture)) return about(path, *fault);
    return std::nullopt;
}

std::optional<Error> save_video(const scene::Scene& scene, scene::Span span, SoundtrackSource sound,
                                const RenderOptions& options, const std::string& path) {
    std::optional<media::Soundtrack> soundtrack;
    if (!sound.empty()) {
        Result<media::Soundtrack> made = soundtrack_for(std::move(sound), scene.track(), span, path);
        if (!made) return made.error();
        soundtrack = *std::move(made);
    }
    const media::Video video{
        .container = options.format == OutputFormat::mp4 ? media::Container::mp4 : media::Container::webm,
        .size = options.size,
        .frames_per_second = options.frames_per_second,
        .duration_seconds = span.to_seconds - span.from_seconds,
        .frames = media::frames_of(scene, span.from_seconds),
        .soundtrack = soundtrack ? &*soundtrack : nullptr,
        .fade_sound = options.look.fade,
        .title = scene.track().label};
    ProgressBar bar("Rendering");
    const std::optional<Error> fault = write_whole(path, [&](const std::filesystem::path& draft) {
        return media::write_video(video, draft, [&](double share) { bar.show(share); });
    });
    return fault ? std::optional(about(path, *fault)) : std::nullopt;
}

std::optional<Error> save(Subject subject, SoundtrackSource sound, const RenderRequest& request, RenderOptions options,
                          const std::string& path) {
    if (request.title) subject.track.label = *request.title;
    subject.track.label = printable(subject.track.label);
    scene::Scene scene(std::move(subject.track), options.size, options.look);
    const double end_seconds = scene.duration_seconds();
    const scene::Span span{subject.from_seconds.value_or(0),
                           std::min(subject.to_seconds.value_or(end_seconds), end_seconds)};
    if (span.from_seconds > 0 && span.from_seconds >= end_seconds) return past_the_end("--from", end_seconds);
    if (!options.video()) return save_picture(scene, span, options, path);

    if (subject.from_seconds || subject.to_seconds) {
        options.look.excerpt = span;
        scene.restyle(options.size, options.look);
    }
    if (subject.song) sound.song = std::move(subject.song);
    warn_of_sound(sound, scene.track(), request);
    return save_video(scene, span, std::move(sound), options, path);
}

}  // namespace

ExitStatus run_render(const RenderRequest& request) {
    handle_interruptions();
    const Result<RenderOptions> options = options_for(request);
    if (!options) return complain(options.error());
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const std::string path = render_path_for(request);
    if (const auto fault = check_files(request, path, options->video())) return complain(*fault);
    Result<SongOrTrack> input = load_song_or_track(request.input_path);
    if (!input) return complain(request.input_path, input.error());
    Result<SoundtrackSource> sound = open_sound(request, *options, std::holds_alternative<Song>(*input));
    if (!sound) return complain(sound.error());

    Result<Subject> subject = subject_of(*std::move(input), *chosen, request);
    if (!subject) return complain(request.input_path, subject.error());
    if (const auto fault = save(*std::move(subject), *std::move(sound), request, *options, path))
        return complain(*fault);
    fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
