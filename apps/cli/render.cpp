#include <fmt/core.h>

#include "commands.hpp"
#include "filming.hpp"
#include "media/scene_frames.hpp"
#include "output.hpp"
#include "planning.hpp"
#include "render_options.hpp"
#include "render_subject.hpp"
#include "soundtrack_source.hpp"
#include "track_music.hpp"

namespace sledsong::cli {
namespace {

constexpr double most_panels = 400;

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

std::optional<Error> save(Subject subject, SoundtrackSource sound, const RenderRequest& request, RenderOptions options,
                          const std::string& path) {
    Track& track = subject.track;
    const std::string title = printable(request.title.value_or(track.label));
    track.label = title;
    if (track.choreography) sound.follow(track.choreography->settings, track.choreography->music_start_seconds);
    const bool excerpt = subject.from_seconds || subject.to_seconds;

    if (options.rider_view) {
        if (excerpt && !options.video()) return Error{"a 3D picture shows the whole track, or one moment with --at"};
        const auto world =
            coaster::rider_world(track, *options.rider_view, options.look.theme, options.look.show_boost);
        const Result<scene::Span> span = span_of(subject.from_seconds, subject.to_seconds, world->duration_seconds());
        if (!span) return span.error();
        return save_world(*world, {*span, title, track.creator}, std::move(sound), options, path);
    }

    options.look.guides = std::move(subject.guides);
    scene::Scene scene(std::move(track), options.size, options.look);
    const Result<scene::Span> span = span_of(subject.from_seconds, subject.to_seconds, scene.duration_seconds());
    if (!span) return span.error();
    if (!options.video()) return save_bytes(picture_of(scene, *span, options), path);
    if (excerpt) {
        options.look.excerpt = *span;
        scene.restyle(options.size, options.look);
    }
    return save_video(media::frames_of(scene, span->from_seconds), title, *span, std::move(sound), options, path);
}

}  // namespace

ExitStatus run_render(const RenderRequest& request, const Inputs& inputs) {
    const Result<RenderOptions> options = options_for(request, OutputFormat::svg);
    if (!options) return complain(options.error());
    if (request.show_guide && (options->video() || options->at_seconds || options->rider_view))
        return complain({"--show-guide goes with a side picture of the whole ride, of a stretch or of a --sheet"});
    const Result<Settings> chosen = settings_for(request.planning);
    if (!chosen) return complain(chosen.error());
    const std::string path = output_or(request.output_path, request.input_path, ".mp4");
    if (const auto fault = check_files(request, inputs, path, options->video())) return complain(*fault);
    const Result<Edits> edits = edits_for(request.planning);
    if (!edits) return complain(edits.error());
    Result<SongOrTrack> input =
        load_song_or_track(request.input_path, request.planning.text_encoding, chosen->to_seconds, request.physics);
    if (!input) return complain(request.input_path, input.error());
    const auto* song = std::get_if<SongFile>(&*input);
    Result<SoundtrackSource> sound = song != nullptr ? open_sound(request, *options, song) : SoundtrackSource{};
    if (!sound) return complain(sound.error());

    Result<Subject> subject = subject_of(*std::move(input), *chosen, *edits, request);
    if (!subject) return complain(request.input_path, subject.error());
    if (song == nullptr) sound = set_to_music(subject->track, request, *options);
    if (!sound) return complain(sound.error());
    if (const auto fault = save(*std::move(subject), *std::move(sound), request, *options, path))
        return complain(*fault);
    fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
