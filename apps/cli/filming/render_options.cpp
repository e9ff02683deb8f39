#include "render_options.hpp"

#include <fmt/core.h>

#include <charconv>
#include <filesystem>

#include "directions/words.hpp"
#include "endings.hpp"
#include "look_options.hpp"
#include "media/video.hpp"
#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong::cli {
namespace {

constexpr int least_side_px = 16;
constexpr int most_side_px = 8192;
constexpr double most_gif_frames_per_second = 50;
constexpr double latest_ride_seconds = 4 * 60 * 60;

Result<OutputFormat> format_for(const std::string& path, OutputFormat own_format) {
    const std::string_view own_ending = own_format == OutputFormat::svg ? ".svg" : ".glb";
    const std::string ending = text::folded(std::filesystem::path(path).extension().string());
    if (path.empty() || ending == ".mp4") return OutputFormat::mp4;
    if (ending == ".webm") return OutputFormat::webm;
    if (ending == ".mov") return OutputFormat::mov;
    if (ending == ".gif") return OutputFormat::gif;
    if (ending == ".png") return OutputFormat::png;
    if (ending == own_ending) return own_format;
    return about(path, wrong_ending(path, fmt::format(".mp4, .webm, .mov, .gif, .png or {}", own_ending)));
}

/// A glTF's camera has one lens, which does not suit cuts.
const char* usual_view(OutputFormat own_format, OutputFormat format) {
    return own_format == OutputFormat::svg ? "side" : format == OutputFormat::glb ? "first-person" : "director";
}

std::optional<int> side_in(std::string_view text) {
    const std::string digits = text::folded(text);
    int side_px = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, side_px).ptr != end) return std::nullopt;
    return side_px >= least_side_px && side_px <= most_side_px ? std::optional(side_px) : std::nullopt;
}

Result<scene::Size> size_in(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t cut = text.find(times);
        if (cut == std::string_view::npos) continue;
        const std::optional<int> width = side_in(text.substr(0, cut));
        const std::optional<int> height = side_in(text.substr(cut + times.size()));
        if (width && height) return scene::Size{*width, *height};
    }
    return Error{fmt::format("--size must be WIDTHxHEIGHT, each from {} to {} px, not \"{}\"", least_side_px,
                             most_side_px, text)};
}

/// `number` stays as it is if nothing was typed.
std::optional<Error> read_number(const Typed& text, const settings::Setting& setting, auto& number) {
    const Result<std::optional<double>> typed = number_in(text, setting);
    if (!typed) return typed.error();
    if (*typed) number = typed->value_or(0);
    return std::nullopt;
}

std::optional<Error> read_numbers(const RenderRequest& request, RenderOptions& options) {
    constexpr auto time = settings::Kind::time;
    for (const std::optional<Error>& fault : {
             read_number(request.zoom, {.flag = "zoom", .least = 0.1, .most = 16}, options.look.zoom),
             read_number(request.fps, {.flag = "fps", .least = 1, .most = 240}, options.frames_per_second),
             read_number(request.at, {.flag = "at", .kind = time, .most = latest_ride_seconds}, options.at_seconds),
             read_number(request.sheet, {.flag = "sheet", .kind = time, .least = 0.5, .most = latest_ride_seconds},
                         options.seconds_per_panel),
             read_number(
                 request.audio_offset,
                 {.flag = "audio-offset", .kind = time, .least = -latest_ride_seconds, .most = latest_ride_seconds},
                 options.audio_offset_seconds),
         }) {
        if (fault) return fault;
    }
    return std::nullopt;
}

std::optional<Error> check_fit_for_3d(const RenderRequest& request, const RenderOptions& options) {
    for (const auto& [typed, flag] : {std::pair(&request.zoom, "zoom"),
                                      {&request.sheet, "sheet"},
                                      {&request.face_path, "face"},
                                      {&request.background, "background"}}) {
        if (*typed) return Error{fmt::format("--{} goes with --view side", flag)};
    }
    if (options.look.words == scene::WordPlace::track) return Error{"--words track goes with --view side"};
    if (options.format == OutputFormat::svg) return Error{"a 3D view cannot be an SVG; save it as .png"};
    return std::nullopt;
}

/// A flag that would do nothing is more likely a mistake than not.
std::optional<Error> check_flags_fit(const RenderRequest& request, const RenderOptions& options, bool flat) {
    if (options.look.is_transparent() && (options.format == OutputFormat::mp4 || options.format == OutputFormat::gif))
        return Error{
            "a transparent background needs a format that keeps it: give -o a name that ends in .webm, .mov or .png"};
    if (options.format == OutputFormat::gif && options.frames_per_second > most_gif_frames_per_second)
        return Error{fmt::format("a GIF plays at most {} frames a second; lower --fps", most_gif_frames_per_second)};
    if ((options.video() || options.format == OutputFormat::glb) && (request.at || request.sheet)) {
        return Error{fmt::format("--{} makes a picture: give -o a name that ends in .png{}",
                                 request.at ? "at" : "sheet", flat ? " or .svg" : "")};
    }
    if (request.at && request.sheet) return Error{"--at and --sheet make different pictures; give one of them"};
    if (request.audio_offset && !request.audio_path && !request.song_path)
        return Error{"--audio-offset needs --audio or --song"};
    if (request.audio_path && request.soundfont_path) return Error{"--audio is played as it is, without --soundfont"};
    return std::nullopt;
}

}  // namespace

Result<std::optional<double>> number_in(const Typed& text, const settings::Setting& setting) {
    if (!text) return std::optional<double>();
    const Result<settings::Value> value = value_typed(setting, *text);
    if (!value) return value.error();
    const auto* number = std::get_if<double>(&*value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

Result<RenderOptions> options_for(const RenderRequest& request, OutputFormat own_format) {
    const Result<OutputFormat> format = format_for(request.output_path, own_format);
    if (!format) return format.error();
    const bool gif = *format == OutputFormat::gif;
    const Result<scene::Size> size = size_in(request.size.value_or(gif ? "640x360" : "1920x1080"));
    if (!size) return size.error();
    const Result<scene::Look> look = look_for(request);
    if (!look) return look.error();
    const Result<scene::Viewpoint> view = choice_in<scene::Viewpoint>(
        request.view.value_or(usual_view(own_format, *format)), "view", directions::view_names);
    if (!view) return view.error();
    const Result<media::Quality> quality = choice_in<media::Quality>(request.quality, "quality", media::quality_names);
    if (!quality) return quality.error();

    RenderOptions options{.format = *format,
                          .size = *size,
                          .look = *look,
                          .viewpoint = *view,
                          .quality = *quality,
                          .frames_per_second = gif ? 20.0 : 40.0};
    if (const auto fault = read_numbers(request, options)) return *fault;
    const bool flat = own_format == OutputFormat::svg && options.viewpoint == scene::Viewpoint::side;
    if (const auto fault = flat ? std::nullopt : check_fit_for_3d(request, options)) return *fault;
    if (!options.video() && !request.at &&
        (request.title_place || request.title_time || request.words ||
         ((request.title || request.planning.lyrics_path) && options.format != OutputFormat::glb)))
        warn("words", "only a video, a moment with --at, or scenery shows a title or lyrics");
    if (const auto fault = check_flags_fit(request, options, flat)) return *fault;
    if (options.video() && (size->width_px % 2 != 0 || size->height_px % 2 != 0)) {
        options.size = media::even_size(*size);
        warn("--size", fmt::format("a video's sides must be even, so it will be {}x{}", options.size.width_px,
                                   options.size.height_px));
    }
    Result<media::Images> images = images_for(request, options.look, options.size);
    if (!images) return images.error();
    options.images = *std::move(images);
    return options;
}

}  // namespace sledsong::cli
