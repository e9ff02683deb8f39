#pragma once

#include "media/image.hpp"
#include "media/world_frames.hpp"
#include "scene/scene.hpp"

namespace sledsong::media {

/// A ride in whichever view and theme its directions ask for at each moment, and otherwise in the usual ones. The
/// scene must outlive the source, and be styled with the size and the look.
FrameSource directed_frames_of(const scene::Scene& scene, scene::Size size, const scene::Look& look,
                               scene::Viewpoint usual, const Film& film, const Images& images);

}  // namespace sledsong::media
