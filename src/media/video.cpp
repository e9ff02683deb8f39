#include "media/video.hpp"

#include <fmt/core.h>
#include <libyuv/convert.h>
#include <libyuv/planar_functions.h>

#include <algorithm>
#include <cassert>
#include <sstream>

#include "media/ffmpeg.hpp"
#include "media/text.hpp"

namespace sledsong::media {
namespace {

constexpr double click_free_seconds = 0.005;

/// Only for our own words. A path or a title is one argument, whatever it holds.
void add_words(std::vector<std::string>& arguments, const std::string& words) {
    std::istringstream stream(words);
    for (std::string word; stream >> word;) arguments.push_back(word);
}

std::string sound_filters(const Video& video) {
    const double fade_seconds = video.fade_sound ? std::min(1.0, video.duration_seconds / 4) : click_free_seconds;
    return fmt::format("volume={:.6f},afade=t=in:d={},afade=t=out:st={:.6f}:d={:.6f}", video.soundtrack->gain(),
                       click_free_seconds, std::max(video.duration_seconds - fade_seconds, 0.0), fade_seconds);
}

/// The two formats for posting get their frames as they will keep them, which is far quicker.
bool takes_yuv(const Video& video) {
    return video.container == Container::mp4 || (video.container == Container::webm && !video.has_alpha);
}

std::string_view sound_codec_for(Container container) {
    return container == Container::mp4    ? "-c:a aac -b:a 192k"
           : container == Container::webm ? "-c:a libopus -b:a 160k"
                                          : "-c:a pcm_s24le";
}

std::string picture_codec_for(const Video& video) {
    switch (video.container) {
    case Container::mp4: return "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4";
    case Container::webm:
        return fmt::format("-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -b:v 0 {} -f webm",
                           video.has_alpha ? "-crf 14 -pix_fmt yuva420p" : "-crf 26");
    case Container::mov:
        return fmt::format(
            "-vf scale=out_color_matrix=bt709 -c:v prores_aw {} -colorspace bt709 -color_primaries bt709 -color_trc "
            "bt709 -f mov",
            video.has_alpha ? "-profile:v 4 -pix_fmt yuva444p10le" : "-profile:v 2 -pix_fmt yuv422p10le");
    // The light changes through a song, so each frame has its own colours. That also spares holding them all.
    default:
        return "-vf "
               "split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];[b][p]paletteuse=new=1:dither="
               "bayer:bayer_scale=5 -f gif";
    }
}

std::vector<std::string> arguments_for(const Video& video, const std::filesystem::path& path) {
    std::vector<std::string> arguments;
    // Without -xerror, a disk that fills while the file is being closed goes unreported.
    add_words(arguments, "-xerror -y");
    // libyuv converts with the matrix of BT.601, and an untagged HD video would be shown with that of BT.709.
    const std::string colours = "-color_range tv -colorspace smpte170m -color_primaries bt709 -color_trc iec61966-2-1";
    add_words(arguments, fmt::format("-f rawvideo -pix_fmt {} -video_size {}x{} -framerate {} -i pipe:0",
                                     takes_yuv(video)  ? "yuv420p " + colours
                                     : video.has_alpha ? "bgra"
                                                       : "bgr0",
                                     video.size.width_px, video.size.height_px, video.frames_per_second));
    if (video.soundtrack != nullptr) {
        add_words(arguments, fmt::format("-f f32le -ar {} -ac 2 -i pipe:3 -af {} {}", samples_per_second,
                                         sound_filters(video), sound_codec_for(video.container)));
    }
    add_words(arguments, picture_codec_for(video));
    if (video.container <= Container::webm) add_words(arguments, colours);
    arguments.insert(arguments.end(), {"-metadata", "title=" + short_valid_text(video.title), file_argument(path)});
    return arguments;
}

/// `planes` is room for a frame in YUV.
std::span<const std::byte> bytes_to_send(const Video& video, std::span<std::uint32_t> pixels,
                                         std::span<std::uint8_t> planes) {
    const auto [width, height] = video.size;
    auto* const argb = reinterpret_cast<std::uint8_t*>(pixels.data());
    if (video.has_alpha) libyuv::ARGBUnattenuate(argb, 4 * width, argb, 4 * width, width, height);
    if (!takes_yuv(video)) return std::as_bytes(pixels);
    libyuv::ARGBToI420(argb, 4 * width, planes.data(), width, &planes[pixels.size()], width / 2,
                       &planes[pixels.size() * 5 / 4], width / 2, width, height);
    return std::as_bytes(planes);
}

}  // namespace

scene::Size even_size(scene::Size size) {
    return {size.width_px + size.width_px % 2, size.height_px + size.height_px % 2};
}

std::optional<Error> write_video(const Video& video, const std::filesystem::path& path, const Progress& progress) {
    assert(video.size.width_px % 2 == 0 && video.size.height_px % 2 == 0);
    const auto sound = video.soundtrack != nullptr ? std::optional(video.soundtrack->rewound()) : std::nullopt;
    Result<Ffmpeg> encoder = Ffmpeg::start(arguments_for(video, path), sound);
    if (!encoder) return encoder.error();

    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(video.size.width_px) * video.size.height_px);
    std::vector<std::uint8_t> planes(pixels.size() * 3 / 2);
    const int frame_count =
        std::max(1, static_cast<int>(std::lround(video.duration_seconds * video.frames_per_second)));
    int frame = 0;
    for (; frame < frame_count; ++frame) {
        if (auto fault = video.frames(frame / video.frames_per_second, pixels)) return fault;
        if (!encoder->send(bytes_to_send(video, pixels, planes))) break;
        if (progress) progress(static_cast<double>(frame + 1) / frame_count);
    }
    if (const auto fault = encoder->finish()) return Error{"cannot write the video: " + fault->message, fault->kind};
    if (frame < frame_count) return Error{"ffmpeg stopped before the last frame", Error::Kind::failed};
    return std::nullopt;
}

std::optional<Error> write_sound(const Soundtrack& soundtrack, const std::filesystem::path& path) {
    std::vector<std::string> arguments;
    add_words(arguments, fmt::format("-xerror -y -f f32le -ar {} -ac 2 -i pipe:3 -af volume={:.6f} -c:a libvorbis -q:a "
                                     "6 -fflags +bitexact -f ogg",
                                     samples_per_second, soundtrack.gain()));
    arguments.push_back(file_argument(path));
    Result<Ffmpeg> encoder = Ffmpeg::start(std::move(arguments), soundtrack.rewound());
    if (!encoder) return encoder.error();
    if (const auto fault = encoder->finish()) return Error{"cannot write the sound: " + fault->message, fault->kind};
    return std::nullopt;
}

}  // namespace sledsong::media
