#include <fmt/core.h>

#include <filesystem>

#include "coaster/design/directed.hpp"
#include "coaster/worlds.hpp"
#include "commands.hpp"
#include "cue_text.hpp"
#include "filming.hpp"
#include "input.hpp"
#include "output.hpp"
#include "pipeline/title.hpp"
#include "planning.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong::cli {
namespace {

constexpr double latest_classic_seconds = 60 * 60;

Result<coaster::Classic> classic_for(const CoasterRequest& request, const std::string& name) {
    coaster::Classic classic;
    if (name == "loop") {
        classic.kind = coaster::ClassicKind::loop;
    } else if (name == "torus") {
        classic.kind = coaster::ClassicKind::torus;
    } else if (name == "mobius" || name == "möbius" || name == "moebius") {
        classic.kind = coaster::ClassicKind::mobius;
        if (request.p || request.q) return Error{"the Möbius band has no --p or --q"};
    } else {
        return Error{fmt::format("--classic must be loop, torus or mobius, not \"{}\"", name)};
    }
    for (const auto& [text, flag, number] : {std::tuple(request.p, "p", &classic.p), {request.q, "q", &classic.q}}) {
        const Result<std::optional<double>> typed = number_in(
            text,
            {.flag = flag, .kind = settings::Kind::whole_number, .least = 1, .most = coaster::most_classic_turns});
        if (!typed) return typed.error();
        *number = static_cast<int>(typed->value_or(*number));
    }
    return classic;
}

std::optional<Error> save_classic(const CoasterRequest& request, const std::string& name, const Settings& chosen,
                                  const RenderOptions& options, const std::string& path) {
    const Result<coaster::Classic> classic = classic_for(request, name);
    if (!classic) return classic.error();
    if (chosen != Settings{.from_seconds = chosen.from_seconds, .to_seconds = chosen.to_seconds} ||
        request.render.soundfont_path || request.render.planning.directions_path || request.render.planning.cues_path) {
        return Error{
            "a classic track has no music; the planner's settings, --cues, --direct and --soundfont go with a song"};
    }
    if (request.render.view || request.render.theme) return Error{"--view and --theme go with a song"};
    if (options.format == OutputFormat::png && (chosen.from_seconds || chosen.to_seconds)) {
        return Error{"a 3D picture shows the whole track, or one moment with --at"};
    }
    Result<SoundtrackSource> sound = open_sound(request.render, options, nullptr);
    if (!sound) return sound.error();
    const auto world = coaster::classic_world(*classic);
    if (!world) return world.error();

    // The track has no end, so he rides for as long as is asked, and a moment of it never fades.
    const double from_seconds = chosen.from_seconds.value_or(0);
    const double lap_later = options.at_seconds.value_or(from_seconds) + (*world)->duration_seconds();
    const scene::Span span{from_seconds, chosen.to_seconds.value_or(lap_later)};
    if (span.to_seconds - span.from_seconds > latest_classic_seconds && !options.at_seconds) {
        return Error{"--to is past the limit of an hour's riding"};
    }
    const Result<Edits> edits = edits_for(request.render.planning);
    if (!edits) return edits.error();
    return save_world(**world,
                      {span, printable(request.render.title.value_or("")), "", {}, edits->lyrics.value_or(Lyrics{})},
                      *std::move(sound), options, path);
}

std::optional<Error> save_song_coaster(const RenderRequest& request, const Settings& chosen,
                                       const RenderOptions& options, const std::string& path) {
    Result<SongFile> file = load_song(request.input_path, request.planning.text_encoding, chosen.to_seconds);
    if (!file) return about(request.input_path, file.error());
    if (auto fault = follow_audio(*file, {request.audio_path, options.audio_offset_seconds})) return fault;
    Result<SoundtrackSource> sound = open_sound(request, options, &*file);
    if (!sound) return sound.error();
    const Result<Edits> edits = edits_for(request.planning);
    if (!edits) return edits.error();
    Result<coaster::DirectedDesign> directed = coaster::design_for(file->song, chosen, *edits);
    if (!directed) return about(request.input_path, directed.error());
    print_unmet(directed->unmet_directions);

    coaster::Design& design = directed->design;
    const Choreography choreography = design.choreography;
    print_cue_times("Missed", choreography.missed, &choreography);
    const coaster::Film film{{0, design.duration_seconds()},
                             printable(request.title.value_or(file->song.title)),
                             pipeline::credit_for(file->song),
                             scene::DirectedLook(choreography),
                             choreography.music.lyrics};
    sound->follow(chosen, choreography.music_start_seconds);
    return save_world(*coaster::song_world(std::move(design), options.viewpoint, options.look), film, *std::move(sound),
                      options, path);
}

std::optional<Error> check_one_coaster(const CoasterRequest& request) {
    if (request.render.input_path.empty() != request.classic.has_value()) {
        return Error{"give either a song or --classic (see sledsong coaster --help)"};
    }
    if (!request.classic && (request.p || request.q)) return Error{"--p and --q go with --classic"};
    return std::nullopt;
}

}  // namespace

ExitStatus run_coaster(const CoasterRequest& request, const Inputs& inputs) {
    if (const auto fault = check_one_coaster(request)) return complain(*fault);
    const RenderRequest& render = request.render;
    const Result<RenderOptions> options = options_for(render, OutputFormat::glb);
    if (!options) return complain(options.error());
    const Result<Settings> chosen = settings_for(render.planning);
    if (!chosen) return complain(chosen.error());
    const std::string name =
        request.classic ? text::folded(*request.classic) : std::filesystem::path(render.input_path).stem().string();
    const std::string path = render.output_path.empty() ? name + ".coaster.mp4" : render.output_path;
    if (const auto fault = check_files(render, inputs, path, options->video())) return complain(*fault);

    const std::optional<Error> fault = request.classic ? save_classic(request, name, *chosen, *options, path)
                                                       : save_song_coaster(render, *chosen, *options, path);
    if (fault) return complain(*fault);
    fmt::print("Saved {}\n", printable(path));
    return ExitStatus::done;
}

}  // namespace sledsong::cli
