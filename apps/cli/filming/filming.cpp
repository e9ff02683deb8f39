#include "filming.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "input.hpp"
#include "media/ffmpeg.hpp"
#include "media/fonts.hpp"
#include "media/gltf.hpp"
#include "media/picture.hpp"
#include "output.hpp"
#include "progress_bar.hpp"
#include "scene/words/sung_lines.hpp"

namespace sledsong::cli {
namespace {

Result<std::string> still_of(media::Canvas& canvas, const coaster::Film& film, const RenderOptions& options) {
    const media::FrameSource overview = [&](double, std::span<std::uint32_t> pixels) {
        coaster::View view;
        canvas.world().overview(canvas.framing(), view);
        return canvas.draw(view, pixels);
    };
    return png_of_frame(options.at_seconds ? media::frames_of(canvas, film, options.look) : overview,
                        options.at_seconds.value_or(0) - film.span.from_seconds, options);
}

media::Container container_for(OutputFormat format) {
    return static_cast<media::Container>(static_cast<int>(format) - static_cast<int>(OutputFormat::mp4));
}

}  // namespace

std::optional<Error> check_files(const RenderRequest& request, const Inputs& inputs, const std::string& path,
                                 bool video) {
    for (const Typed& input : {request.input_path.empty() ? Typed() : Typed(request.input_path), request.song_path,
                               request.soundfont_path, request.audio_path, request.planning.cues_path,
                               request.planning.directions_path, request.planning.lyrics_path}) {
        if (!input) continue;
        if (const auto fault = check_readable(*input)) return about(*input, *fault);
    }
    if (const auto fault = check_output(path, inputs)) return about(path, *fault);
    if (!video) return std::nullopt;
    std::error_code absent;
    if (std::filesystem::is_other(path, absent)) return about(path, {"a video must go to an ordinary file"});
    return media::check_ffmpeg();
}

Result<SoundtrackSource> open_sound(const RenderRequest& request, const RenderOptions& options, const SongFile* input) {
    if (!options.has_sound()) return SoundtrackSource{};
    const SoundFlags flags{request.audio_path, options.audio_offset_seconds, request.soundfont_path};
    return input != nullptr ? source_for(*input, flags) : source_for(flags);
}

Error past_the_end(std::string_view flag, double duration_seconds) {
    return {fmt::format("{} is past the end of the ride, which lasts {}", flag, clock_time(duration_seconds))};
}

Result<scene::Span> span_of(std::optional<double> from_seconds, std::optional<double> to_seconds, double end_seconds) {
    const scene::Span span{from_seconds.value_or(0), std::min(to_seconds.value_or(end_seconds), end_seconds)};
    if (span.from_seconds > 0 && span.from_seconds >= end_seconds) return past_the_end("--from", end_seconds);
    return span;
}

Result<std::string> png_of_frame(const media::FrameSource& frames, double seconds, const RenderOptions& options) {
    const scene::Size size = options.size;
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width_px) * size.height_px);
    if (const auto fault = frames(seconds, pixels)) return *fault;
    return media::png_of(pixels, size, options.look.is_transparent());
}

void warn_of_missing_letters(const coaster::Film& film, const scene::Look& look,
                             const std::vector<std::string>& names) {
    constexpr std::size_t most_named_bytes = 60;
    std::vector<std::string> texts = names;
    if (look.title) texts.insert(texts.end(), {film.title, look.credit && !film.title.empty() ? film.creator : ""});
    for (const scene::SungLine& line : scene::all_as_captions(film.lyrics, film.directed, look.words))
        texts.push_back(line.text);
    std::string missing;
    for (const std::string& text : texts) {
        if (missing.size() < most_named_bytes) missing += media::missing_letters(text);
    }
    missing = media::missing_letters(missing);
    if (!missing.empty())
        warn("words", fmt::format("no installed font has \"{}\", so a box stands for each of these letters", missing));
}

std::optional<Error> save_bytes(const Result<std::string>& bytes, const std::string& path) {
    if (!bytes) return bytes.error();
    if (const auto fault = write_whole(path, *bytes)) return about(path, *fault);
    return std::nullopt;
}

std::optional<Error> save_video(media::FrameSource frames, const std::string& title, scene::Span span,
                                SoundtrackSource sound, const RenderOptions& options, const std::string& path) {
    if (options.look.title && options.look.title_span.from_seconds >= span.to_seconds - span.from_seconds &&
        !options.look.closing_title)
        warn("--title-time", "it begins after the video has ended");
    std::optional<media::Soundtrack> soundtrack;
    if (!sound.empty()) {
        Result<media::Soundtrack> made = soundtrack_for(std::move(sound), span, path);
        if (!made) return made.error();
        soundtrack = *std::move(made);
    }
    const media::Video video{.container = container_for(options.format),
                             .size = options.size,
                             .frames_per_second = options.frames_per_second,
                             .duration_seconds = span.to_seconds - span.from_seconds,
                             .frames = std::move(frames),
                             .soundtrack = soundtrack ? &*soundtrack : nullptr,
                             .fade_sound = options.look.fade,
                             .title = title,
                             .has_alpha = options.look.is_transparent()};
    ProgressBar bar("Rendering");
    const std::optional<Error> fault = write_whole(path, [&](const std::filesystem::path& draft) {
        return media::write_video(video, draft, [&](double share) { bar.show(share); });
    });
    return fault ? std::optional(about(path, *fault)) : std::nullopt;
}

std::optional<Error> save_world(const coaster::World& world, const coaster::Film& film, SoundtrackSource sound,
                                const RenderOptions& options, const std::string& path) {
    if (options.format == OutputFormat::glb) {
        if (world.duration_seconds() > 60 * media::longest_country_minutes)
            warn(path, fmt::format("a ride of over {} minutes is saved without its land; use --from and --to",
                                   media::longest_country_minutes));
        const double aspect = static_cast<double>(options.size.width_px) / options.size.height_px;
        return save_bytes(media::glb_of(world, {film.span, options.frames_per_second, aspect, film.title}), path);
    }
    if (options.at_seconds > film.span.to_seconds) return past_the_end("--at", film.span.to_seconds);
    Result<media::Canvas> canvas = media::Canvas::of(world, options.size, options.quality);
    if (!canvas) return canvas.error();
    warn_of_missing_letters(film, options.look);
    if (!options.video()) return save_bytes(still_of(*canvas, film, options), path);
    return save_video(media::frames_of(*canvas, film, options.look), film.title, film.span, std::move(sound), options,
                      path);
}

}  // namespace sledsong::cli
