#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/draw_list.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

struct Image {
    scene::Size size;
    std::vector<std::uint32_t> pixels;  ///< Premultiplied 0xAARRGGBB, row by row from the top.
};

/// What a draw list's `face` and `backdrop` are filled with.
struct Images {
    std::optional<Image> face;
    std::optional<Image> backdrop;
};

/// A picture in any format that ffmpeg reads, scaled to cover the size and cut to it about its middle.
Result<Image> load_image(const std::string& path, scene::Size size);

}  // namespace sledsong::media
