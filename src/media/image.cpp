#include "media/image.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <libyuv/planar_functions.h>

#include "media/ffmpeg.hpp"

namespace sledsong::media {

Result<Image> load_image(const std::string& path, scene::Size size) {
    const auto [width, height] = size;
    // Through a descriptor its name counts for nothing: ffmpeg would trust its ending, and take a % for a pattern.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0) return Error{"cannot read it"};
    const std::string cover = fmt::format(
        "format=bgra,crop='min(iw,ih*{0}/{1}+1)':'min(ih,iw*{1}/{0}+1)',scale={0}:{1}:flags=lanczos", width, height);
    Result<Ffmpeg> decoder =
        Ffmpeg::start({"-xerror", "-err_detect", "explode", "-protocol_whitelist", "pipe", "-i", "pipe:3", "-frames:v",
                       "1", "-vf", cover, "-pix_fmt", "bgra", "-f", "rawvideo", "pipe:1"},
                      file.number());
    if (!decoder) return decoder.error();
    Image image{size, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(image.pixels));
    const bool whole = decoder->receive(bytes) == bytes.size();
    if (decoder->finish() || !whole)
        return Error{"it is damaged, or not a picture that ffmpeg reads, such as a PNG, a JPEG or a still WebP"};
    auto* const pixels = reinterpret_cast<std::uint8_t*>(bytes.data());
    libyuv::ARGBAttenuate(pixels, 4 * width, pixels, 4 * width, width, height);
    return image;
}

}  // namespace sledsong::media
