#pragma once

#include "media/picture.hpp"
#include "media/video.hpp"
#include "scene/scene.hpp"

namespace sledsong::media {

/// The ride from `start_seconds` on. The scene must outlive the source, and have the video's size.
inline FrameSource frames_of(const scene::Scene& scene, double start_seconds, Images images = {}) {
    return [&scene, start_seconds, images = std::move(images), list = scene::DrawList{}](
               double seconds, std::span<std::uint32_t> pixels) mutable {
        scene.draw_moment(start_seconds + seconds + rounding_seconds, list);
        return rasterise(list, pixels, images);
    };
}

}  // namespace sledsong::media
