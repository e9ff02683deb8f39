#pragma once

#include "media/image.hpp"
#include "media/world_frames.hpp"
#include "scene/scene.hpp"

namespace sledsong::media {

/// How a sled's ride is to be filmed.
struct Shoot {
    scene::Size size;
    scene::Look look;
    scene::Viewpoint usual = scene::Viewpoint::side;
    Quality quality = Quality::usual;
};

/// A ride in whichever view its directions ask for at each moment, and otherwise in the usual one. The scene must
/// outlive the source, and be styled with the size and the look.
FrameSource directed_frames_of(const scene::Scene& scene, const Shoot& shoot, const coaster::Film& film,
                               const Images& images);

}  // namespace sledsong::media
