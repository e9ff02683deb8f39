#pragma once

#include "coaster/captions.hpp"
#include "media/canvas.hpp"
#include "media/video.hpp"

namespace sledsong::media {

/// The canvas must outlive the source.
FrameSource frames_of(Canvas& canvas, const coaster::Film& film, const scene::Look& look);

}  // namespace sledsong::media
