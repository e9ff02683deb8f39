#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <exception>

#include "coaster/design/directed.hpp"
#include "commands.hpp"
#include "directions/words.hpp"
#include "interruptions.hpp"
#include "media_work.hpp"
#include "os/os.hpp"
#include "planning.hpp"
#include "settings/presets.hpp"
#include "settings/values.hpp"
#include "theme/theme.hpp"

namespace sledsong::cli {
namespace {

constexpr int most_threads = 256;
constexpr const char* track_help = "A .track.json or .trk file from any Line Rider";
constexpr const char* song_help = "A MIDI file, or a recording in any format that ffmpeg reads";

std::string help_for(const settings::Setting& setting) {
    if (setting.member.get({}) == settings::Value(true))
        return fmt::format("{}\n(on, unless --{}=off)", setting.help, setting.flag);
    if (setting.kind == settings::Kind::toggle || setting.kind == settings::Kind::text)
        return std::string(setting.help);
    const std::string usual = settings::text_of(setting.member.get({}));
    return fmt::format("{}\n({}{}{})", setting.help, allowed_text(setting), usual.empty() ? "" : "; default ", usual);
}

const char* placeholder_for(settings::Kind kind) {
    if (kind == settings::Kind::time) return "TIME";
    if (kind == settings::Kind::choice) return "WORD";
    return kind == settings::Kind::text || kind == settings::Kind::subset ? "LIST" : "N";
}

void add_setting(CLI::App& command, const settings::Setting& setting, PlanningFlags& flags) {
    const std::string flag = fmt::format("--{}", setting.flag);
    CLI::Option* option = setting.kind == settings::Kind::toggle
                              ? command.add_flag(flag)
                              : command.add_option(flag)->type_name(placeholder_for(setting.kind));
    option->description(help_for(setting))
        ->group(setting.prominent ? "Main settings" : "More settings")
        ->each([&](const std::string& text) { flags.typed_settings.emplace_back(&setting, text); });
}

void add_preset(CLI::App& command, PlanningFlags& flags) {
    command.add_option("--preset", flags.preset, "Settings to start from: " + settings::preset_names())
        ->type_name("WORD")
        ->group("Main settings");
}

CLI::Option* add_text(CLI::App& command, const char* group, const char* flag, const char* placeholder, auto& text,
                      const std::string& help) {
    const auto keep = [&text](const std::string& typed) { text = typed; };
    return command.add_option_function<std::string>(flag, keep, help)->type_name(placeholder)->group(group);
}

std::string direction_words() {
    std::vector<std::string> names;
    for (const directions::Word& word : directions::words()) {
        if (word.verb < directions::Verb::figure)
            names.push_back(fmt::format("{}{}", word.name, word.value != nullptr ? "=" : ""));
    }
    return fmt::to_string(fmt::join(names, ", "));
}

void add_text_encoding(CLI::App& command, Typed& encoding) {
    add_text(command, "Options", "--text-encoding", "NAME", encoding,
             "Of a MIDI file's names and words, such as windows-1252 or shift_jis (default UTF-8)");
}

void add_directions(CLI::App& command, PlanningFlags& flags) {
    add_text(command, "Options", "--direct", "FILE", flags.directions_path,
             "Follow these directions, such as \"0:30 loop\", or those that a track has saved\n(" + direction_words() +
                 ", a figure, or a setting as KEY=VALUE)");
}

void add_lyrics(CLI::App& command, PlanningFlags& flags) {
    add_text(command, "Options", "--lyrics", "FILE", flags.lyrics_path,
             "The words, as LRC, SRT or WebVTT (default: those in the MIDI file)");
}

void add_settings(CLI::App& command, PlanningFlags& flags) {
    add_directions(command, flags);
    add_text_encoding(command, flags.text_encoding);
    add_preset(command, flags);
    for (const settings::Setting& setting : settings::table()) add_setting(command, setting, flags);
}

void add_cue_sheet(CLI::App& command, PlanningFlags& flags) {
    add_text(command, "Options", "--cues", "FILE", flags.cues_path,
             "Follow this cue sheet, list of times, Audacity label file or edited track");
}

void add_planning(CLI::App& command, PlanningFlags& flags) {
    add_cue_sheet(command, flags);
    command.add_option("--threads", flags.threads, "Threads to plan on (default: one a core); the track is the same")
        ->check(CLI::Range(1, most_threads).description(""))
        ->type_name("N");
    add_text(command, "Options", "--tuning", "LIST", flags.tuning,
             "Try other numbers in the planner, as NAME=VALUE with commas between");
    command.add_flag("--no-simd", flags.no_simd, "Plan without vector instructions; the track is the same");
    add_lyrics(command, flags);
    add_settings(command, flags);
}

CLI::App* add_plan(CLI::App& app, PlanRequest& request) {
    CLI::App* command = app.add_subcommand("plan", "Plan a track to a song, verify it and save it");
    command->add_option("SONG", request.song_path, song_help)->required()->type_name("");
    command
        ->add_option("-o,--output", request.output_path,
                     "Where to save it, or - for standard output (default: SONG's name with .track.json)")
        ->type_name("FILE");
    CLI::Option* bundle = add_text(*command, "Options", "--bundle", "DIR", request.bundle_path,
                                   "Save all that another program needs there: both formats, the audio and a note");
    add_text(*command, "Options", "--audio", "FILE", request.audio_path, "A recording of the song, to keep time with");
    add_text(*command, "Options", "--soundfont", "FILE", request.soundfont_path,
             "The instruments for the bundle's audio")
        ->needs(bundle);
    command->add_flag("--json", request.json, "Print the summary as JSON");
    command->add_flag("--explain", request.explain, "Print why the ride is as it is")->excludes("--json");
    add_planning(*command, request.planning);
    return command;
}

CLI::App* add_cues(CLI::App& app, CuesRequest& request) {
    CLI::App* command = app.add_subcommand("cues", "Save the cues that the planner would choose, as a sheet to edit");
    command->add_option("SONG", request.song_path, song_help)->required()->type_name("");
    add_text(*command, "Options", "-o,--output", "FILE", request.output_path,
             "Where to save it, or - for standard output (default: SONG's name with .cues.csv)");
    command->add_flag("--force", request.force, "Replace a sheet of that name even if it has been edited");
    add_settings(*command, request.planning);
    return command;
}

void add_physics(CLI::App& command, Typed& physics) {
    add_text(command, "Options", "--physics", "LIST", physics,
             "Ride a track by other rules: web, lra or desktop; 6.0, 6.1 or 6.2; remount or no-remount");
}

/// What `render` and `coaster` share.
void add_filming(CLI::App& command, RenderRequest& request) {
    add_text(command, "Look", "--theme", "NAME|FILE", request.theme,
             fmt::format("{}, or a theme's file (default {})", fmt::join(theme::names(), ", "), theme::usual_name));
    command.add_flag("--reduced-motion", request.reduced_motion, "Leave out weather, swells, punches and fireworks")
        ->group("Look");
    add_text(command, "Look", "--quality", "WORD", request.quality,
             "Of 3D: draft, which is quick, usual, or fine, which is slow without a GPU");
    add_text(command, "Look", "--size", "WxH", request.size, "In pixels (default 1920x1080, or 640x360 for a GIF)");
    add_text(command, "Look", "--title", "TEXT", request.title,
             "The opening title (default: the song's or the track's)");
    add_text(command, "Look", "--title-place", "WORD", request.title_place,
             "top, centre or bottom, or a corner such as top-left (default top)");
    add_text(command, "Look", "--title-time", "TIME", request.title_time,
             "How long it stays, a span of the video such as 2-6, or always (default 3.6)");
    command.add_flag("--no-credit", request.no_credit, "Leave out the line under the title")->group("Look");
    add_text(command, "Look", "--words", "WORD", request.words,
             "Where lyrics and texts go: track, captions or none (default: lyrics along a wide picture's track)");
    command.add_flag("--no-title", request.no_title, "Leave out the opening title")->group("Look");
    command.add_flag("--no-fade", request.no_fade, "Leave out the fade at the end")->group("Look");
    add_text(command, "Video", "--fps", "N", request.fps, "Frames a second (1 to 240; default 40, or 20 for a GIF)");
    add_text(command, "Video", "--soundfont", "FILE", request.soundfont_path,
             "The instruments to play the song on (default FluidR3)");
    add_text(command, "Video", "--audio", "FILE", request.audio_path, "A recording to play instead");
    add_text(
        command, "Video", "--audio-offset", "TIME", request.audio_offset,
        "Where in --audio, or else in --song, the music's time 0 falls (default: found from the notes and the ride)");
    add_text(command, "Picture", "--at", "TIME", request.at, "One moment, in the ride's time");
}

CLI::App* add_render(CLI::App& app, RenderRequest& request) {
    CLI::App* command = app.add_subcommand("render", "Make a video or a picture of a song's ride, or of a track");
    command->add_option("INPUT", request.input_path, "A MIDI file, a recording or a track")->required()->type_name("");
    add_text(*command, "Options", "-o,--output", "FILE", request.output_path,
             ".mp4, .webm, .mov, .gif, .png or .svg (default: INPUT's name with .mp4)");
    add_physics(*command, request.physics);
    add_text(*command, "Look", "--view", "WORD", request.view,
             "side; in 3D first-person, chase or trackside; or director, who cuts between them (default side)");
    add_text(*command, "Look", "--background", "COLOUR|FILE", request.background,
             "A colour, a picture or transparent, in place of the theme's world");
    add_text(*command, "Rider", "--face", "FILE", request.face_path, "A picture for his face");
    for (std::size_t i = 0; i < garments.size(); ++i) {
        add_text(*command, "Rider", fmt::format("--{}", garments[i]).c_str(), "COLOUR", request.clothes[i],
                 fmt::format("The colour of his {}, such as #ff8800 or gold", garments[i]));
    }
    add_text(*command, "Look", "--zoom", "N", request.zoom, "How close the camera is (0.1 to 16; default 1)");
    command->add_flag("--no-trail", request.no_trail, "Leave out the trail behind him")->group("Look");
    command->add_flag("--show-boost", request.show_boost, "Mark a planned track's accelerating lines")->group("Look");
    command->add_flag("--strip,!--no-strip", request.strip, "Show a strip of his speed and hits along the bottom")
        ->group("Look");
    add_text(*command, "Video", "--song", "FILE", request.song_path, "The MIDI file or recording to play with a track");
    add_filming(*command, request);
    command->add_flag("--show-guide", request.show_guide, "Draw the guide under a song's ride")->group("Picture");
    add_text(*command, "Picture", "--sheet", "[TIME]", request.sheet,
             "A contact sheet, with so many seconds a panel (default 6)")
        ->expected(0, 1)
        ->default_str("6");
    add_planning(*command, request.planning);
    command->footer("With a track, --from and --to are in the ride's time, and the other settings do not apply.");
    return command;
}

CLI::App* add_coaster(CLI::App& app, CoasterRequest& request) {
    CLI::App* command = app.add_subcommand("coaster", "Ride a roller coaster in 3D: a song's own, or a classic one");
    command->add_option("SONG", request.render.input_path, song_help)->type_name("");
    add_text(*command, "Options", "-o,--output", "FILE", request.render.output_path,
             ".mp4, .webm, .mov, .gif, .png or .glb (default: the song's or the classic's name with .coaster.mp4)");
    add_text(*command, "Classic", "--classic", "WORD", request.classic, "loop, torus or mobius, in place of a song");
    add_text(*command, "Classic", "--p", "N", request.p, "Its rises and falls in a lap (default 3)");
    add_text(*command, "Classic", "--q", "N", request.q, "Its swings across, or turns round the torus (default 2)");
    add_text(*command, "Look", "--view", "WORD", request.render.view,
             "side, first-person, chase, trackside, or director, who cuts between them (default director)");
    add_filming(*command, request.render);
    add_cue_sheet(*command, request.render.planning);
    add_directions(*command, request.render.planning);
    add_lyrics(*command, request.render.planning);
    add_text_encoding(*command, request.render.planning.text_encoding);
    add_preset(*command, request.render.planning);
    for (const std::string_view key : coaster::heeded_settings)
        add_setting(*command, *settings::find_by_key(key), request.render.planning);
    command->footer("With --classic, --from and --to are in the ride's time, and the other settings do not apply.");
    return command;
}

CLI::App* add_check(CLI::App& app, CheckRequest& request) {
    CLI::App* command = app.add_subcommand("check", "Ride a track; report crashes, and each cue if it has them");
    command->add_option("TRACK", request.track_path, track_help)->required()->type_name("");
    add_physics(*command, request.physics);
    CLI::Option* json = command->add_flag("--json", request.json, "Print the report as JSON");
    command->add_flag("--hashes", request.hashes, "Print the first rider's running hash every 40 frames")
        ->excludes(json);
    return command;
}

CLI::App* add_convert(CLI::App& app, ConvertRequest& request) {
    CLI::App* command = app.add_subcommand("convert", "Save a track in another format, and name what that loses");
    command->add_option("TRACK", request.track_path, track_help)->required()->type_name("");
    add_text(*command, "Options", "-o,--output", "FILE", request.output_path,
             ".track.json or .trk, or - for JSON on standard output")
        ->required();
    add_physics(*command, request.physics);
    return command;
}

CLI::App* add_info(CLI::App& app, InfoRequest& request) {
    CLI::App* command = app.add_subcommand("info", "Show what a song holds, and its parts");
    command->add_option("SONG", request.song_path, song_help)->required()->type_name("");
    add_text_encoding(*command, request.text_encoding);
    command->add_flag("--json", request.json, "Print it as JSON");
    return command;
}

CLI::App* add_serve(CLI::App& app, ServeRequest& request) {
    CLI::App* command = app.add_subcommand("serve", "Serve the page to this machine's browser, and print its address");
    command->add_option("--port", request.port, fmt::format("0 for any free one (default {})", request.port))
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N");
    return command;
}

/// Taken from the flags themselves, so that a new one cannot be forgotten.
Inputs inputs_of(const CLI::App& app) {
    Inputs inputs{usual_soundfont()};
    for (const CLI::App* command : app.get_subcommands()) {
        for (const CLI::Option* option : command->get_options()) {
            const bool names_file =
                option->get_positional() || option->get_type_name().find("FILE") != std::string::npos;
            if (names_file && !option->check_lname("output"))
                inputs.insert(inputs.end(), option->results().begin(), option->results().end());
        }
    }
    return inputs;
}

/// Scenery has a font of its own, and needs the installed ones only for other letters.
bool wants_media(const CLI::App& command, const PlanningFlags& planning) {
    const auto has = [&](const char* name) {
        const CLI::Option* option = command.get_option_no_throw(name);
        return option != nullptr && option->count() > 0;
    };
    const Result<Settings> chosen = settings_for(planning);
    return command.get_name() == "render" || command.get_name() == "coaster" || has("--audio") || has("--bundle") ||
           has("--text-encoding") || (chosen && chosen->scenery) ||
           (has("SONG") && is_recording(command.get_option("SONG")->results().back()));
}

ExitStatus run(int argc, char** argv) {
    CLI::App app("Sledsong turns music into a Line Rider track, on which the rider lands on the notes.", "sledsong");
    // On Windows it would take a path that begins with a slash for a flag.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "sledsong " SLEDSONG_VERSION, "Print the version and exit");
    app.option_defaults()->take_last();
    app.require_subcommand(0, 1);
    PlanRequest plan_request;
    CuesRequest cues_request;
    RenderRequest render_request;
    CoasterRequest coaster_request;
    CheckRequest check_request;
    ConvertRequest convert_request;
    InfoRequest info_request;
    ServeRequest serve_request;
    const CLI::App* plan = add_plan(app, plan_request);
    const CLI::App* cues = add_cues(app, cues_request);
    const CLI::App* render = add_render(app, render_request);
    const CLI::App* coaster = add_coaster(app, coaster_request);
    const CLI::App* check = add_check(app, check_request);
    const CLI::App* convert = add_convert(app, convert_request);
    const CLI::App* info = add_info(app, info_request);
    const CLI::App* figures =
        app.add_subcommand("figures", "List the figures and set pieces that a direction can ask for");
    Typed theme_name;
    CLI::App* themes = app.add_subcommand("themes", "List the themes, or print one's file to start your own from");
    add_text(*themes, "Options", "NAME", "", theme_name, "The theme to print");
    const CLI::App* serve = add_serve(app, serve_request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return ExitStatus::done;
    } catch (const CLI::ParseError& mistake) {
        const auto commands = app.get_subcommands();
        const std::string command = commands.empty() ? "" : commands.front()->get_name() + " ";
        return complain({fmt::format("{} (see sledsong {}--help)", mistake.what(), command)});
    }
    for (const CLI::App* command : app.get_subcommands()) {
        if (wants_media(*command, plan_request.planning)) load_media();
    }
    const Inputs inputs = inputs_of(app);
    if (plan->parsed() || render->parsed() || coaster->parsed()) handle_interruptions();
    if (plan->parsed()) return run_plan(plan_request, inputs);
    if (cues->parsed()) return run_cues(cues_request, inputs);
    if (render->parsed()) return run_render(render_request, inputs);
    if (coaster->parsed()) return run_coaster(coaster_request, inputs);
    if (check->parsed()) return run_check(check_request);
    if (convert->parsed()) return run_convert(convert_request, inputs);
    if (info->parsed()) return run_info(info_request);
    if (figures->parsed()) return run_figures();
    if (themes->parsed()) return run_themes(theme_name);
    if (serve->parsed()) return run_serve(serve_request);
    fmt::print(stderr, "{}", app.help());
    return ExitStatus::bad_input;
}

}  // namespace
}  // namespace sledsong::cli

int main(int argc, char** argv) {
    using namespace sledsong;
    try {
        cli::os::start(argv);
        const cli::ExitStatus status = cli::run(argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return static_cast<int>(status);
        cli::complain({"cannot write to standard output"});
    } catch (const std::bad_alloc&) {
        cli::complain({"out of memory"});
    } catch (const std::exception& unexpected) {
        cli::complain({unexpected.what()});
    }
    return static_cast<int>(cli::ExitStatus::failed);
}
