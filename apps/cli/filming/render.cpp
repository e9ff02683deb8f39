#include <fmt/core.h>

#include "coaster/worlds.hpp"
#include "commands.hpp"
#include "filming.hpp"
#include "media/directed_frames.hpp"
#include "media/picture.hpp"
#include "media/svg.hpp"
#include "output.hpp"
#include "pipeline/shown_music.hpp"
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
    return options.format == OutputFormat::png ? media::png_of(list, options.images)
                                               : media::svg_of(list, options.images);
}

std::optional<Error> save(Subject subject, SoundtrackSource sound, const RenderRequest& request, RenderOptions options,
                          const std::string& path) {
    Track& track = subject.track;
    const std::string title = printable(request.title.value_or(track.label));
    track.label = title;
    if (track.choreography) sound.follow(track.choreography->settings, track.choreography->music_start_seconds);
    const bool excerpt = subject.from_seconds || subject.to_seconds;
    const bool flat = options.viewpoint == scene::Viewpoint::side;
    if (!flat && !options.video() && !options.at_seconds) {
        if (excerpt) return Error{"a 3D picture shows the whole track, or one moment with --at"};
        const auto world = coaster::rider_world(track, options.viewpoint, options.look);
        return save_world(*world, {}, {}, options, path);
    }

    options.look.guides = std::move(subject.guides);
    scene::Scene scene(std::move(track), options.size, options.look);
    const bool filmed = options.video() || options.at_seconds;
    const scene::Span usual = filmed && !excerpt ? scene.usual_span() : scene::Span{0, scene.duration_seconds()};
    const Result<scene::Span> span =
        span_of(subject.from_seconds.value_or(usual.from_seconds), subject.to_seconds, usual.to_seconds);
    if (!span) return span.error();
    if (options.at_seconds > scene.duration_seconds()) return past_the_end("--at", scene.duration_seconds());
    if (excerpt && options.video()) {
        options.look.excerpt = *span;
        scene.restyle(options.size, options.look);
    }
    const Choreography planned = scene.track().choreography.value_or(Choreography{});
    const coaster::Film film{*span, title, scene.track().creator, scene::DirectedLook(planned), planned.music.lyrics};
    if (filmed) warn_of_missing_letters(film, options.look, planned.voices);
    media::FrameSource frames = media::directed_frames_of(
        scene, {options.size, options.look, options.viewpoint, options.quality}, film, options.images);
    if (options.video()) return save_video(std::move(frames), title, *span, std::move(sound), options, path);
    if (options.at_seconds && options.format == OutputFormat::png)
        return save_bytes(png_of_frame(frames, *options.at_seconds - span->from_seconds, options), path);
    if (options.at_seconds &&
        film.directed.viewpoint_at(*options.at_seconds, options.viewpoint) != scene::Viewpoint::side)
        warn(path, "a 3D view cannot be an SVG, so this is from the side; a .png follows the direction");
    return save_bytes(picture_of(scene, *span, options), path);
}

/// A track that knows nothing of its music starts with it.
void give_lyrics(Track& track, const Lyrics& lyrics, const std::string& path) {
    if (!track.choreography) track.choreography = Choreography{.settings = {.ending = Ending::rest}};
    track.choreography->music.lyrics = pipeline::shown_lyrics_of(lyrics, *track.choreography);
    if (track.choreography->music.lyrics.empty()) warn(path, "none of it is sung in this part of the song");
}

/// A song is planned for the shape of its picture, unless a layout was asked for.
Settings fitted_to(scene::Size size, Settings chosen, const PlanningFlags& flags) {
    const auto is_layout = [](const auto& typed) { return typed.first->key == "layout"; };
    const bool solo = chosen.riders == 1 && chosen.voices.empty();
    if (size.height_px > size.width_px && solo && std::ranges::none_of(flags.typed_settings, is_layout))
        chosen.layout = Layout::tall;
    return chosen;
}

}  // namespace

ExitStatus run_render(const RenderRequest& request, const Inputs& inputs) {
    const Result<RenderOptions> options = options_for(request, OutputFormat::svg);
    if (!options) return complain(options.error());
    if (request.show_guide && (options->video() || options->at_seconds || options->viewpoint != scene::Viewpoint::side))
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
    auto* song = std::get_if<SongFile>(&*input);
    if (const auto fault =
            song != nullptr ? follow_audio(*song, {request.audio_path, options->audio_offset_seconds}) : std::nullopt)
        return complain(*fault);
    Result<SoundtrackSource> sound = song != nullptr ? open_sound(request, *options, song) : SoundtrackSource{};
    if (!sound) return complain(sound.error());

    const Settings fitted = song != nullptr ? fitted_to(options->size, *chosen, request.planning) : *chosen;
    Result<Subject> subject = subject_of(*std::move(input), fitted, *edits, request);
    if (!subject) return complain(request.input_path, subject.error());
    if (song == nullptr) sound = set_to_music(subject->track, request, *options);
    if (!sound) return complain(sound.error());
    if (song == nullptr && edits->lyrics) give_lyrics(subject->track, *edits->lyrics, *request.planning.lyrics_path);
    if (const auto fault = save(*std::move(subject), *std::move(sound), request, *options, path))
        return complain(*fault);
    fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
