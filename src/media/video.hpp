#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "media/progress.hpp"
#include "media/soundtrack.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::media {

enum class Container { mp4, webm, mov, gif };

/// Fills every pixel of the frame that is shown so many seconds into the video: sRGB, each 0x..RRGGBB, row by row from
/// the top. It is called in order of time, on the thread that called `write_video`.
using FrameSource = std::function<std::optional<Error>(double seconds, std::span<std::uint32_t> pixels)>;

/// For a source to add to the time: a sum that fell a hair short of a landing's frame would light its pad a frame late.
inline constexpr double rounding_seconds = 1e-9;

struct Video {
    Container container = Container::mp4;
    scene::Size size;  ///< Both sides even: see `even_size`.
    double frames_per_second = 40;
    double duration_seconds = 0;
    FrameSource frames;
    const Soundtrack* soundtrack = nullptr;  ///< None for a silent video, or a GIF.
    bool fade_sound = true;                  ///< Over its last second. Otherwise it stops short, without a click.
    std::string title;
    bool has_alpha = false;  ///< The frames are premultiplied 0xAARRGGBB. Only WebM and MOV can hold that.
};

/// Rounded up: players want one colour sample to every 2 x 2 pixels.
scene::Size even_size(scene::Size size);

/// After an error the file holds no whole video, and the caller should remove it.
[[nodiscard]] std::optional<Error> write_video(const Video& video, const std::filesystem::path& path,
                                               const Progress& progress = {});

/// The sound alone, as Ogg Vorbis.
[[nodiscard]] std::optional<Error> write_sound(const Soundtrack& soundtrack, const std::filesystem::path& path);

}  // namespace sledsong::media
