#pragma once

#include "media/picture.hpp"
#include "media/video.hpp"
#include "scene/scene.hpp"

namespace sledsong::media {

/// The ride from `start_seconds` on. The scene must outlive the source, and have the video's size.
inline FrameSource frames_of(const scene::Scene& scene, double start_seconds) {
    return [&scene, start_seconds, list = scene::DrawList{}](double seconds, std::span<std::uint32_t> pixels) mutable {
        scene.draw_moment(start_seconds + seconds + rounding_seconds, list);
        return rasterise(list, pixels);
    };
}

}  // namespace sledsong::media
