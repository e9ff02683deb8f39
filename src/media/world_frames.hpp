#pragma once

#include "media/canvas.hpp"
#include "media/video.hpp"
#include "scene/directed_look.hpp"

namespace sledsong::media {

/// What a video of a 3D ride shows.
struct Film {
    scene::Span span;
    std::string title;  ///< Empty for none.
    std::string creator;
    scene::DirectedLook directed;
    Lyrics lyrics;  ///< In ride time.
};

/// The world and the canvas must outlive the source.
FrameSource frames_of(const coaster::World& world, Canvas& canvas, const Film& film, const scene::Look& look);

}  // namespace sledsong::media
