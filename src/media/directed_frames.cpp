#include "media/directed_frames.hpp"

#include <memory>

#include "coaster/worlds.hpp"
#include "media/scene_frames.hpp"

namespace sledsong::media {
namespace {

/// Each part is made when it is first needed.
struct Deep {
    std::unique_ptr<coaster::World> world;
    std::optional<Canvas> canvas;
    FrameSource frames;
};

}  // namespace

FrameSource directed_frames_of(const scene::Scene& scene, const Shoot& shoot, const coaster::Film& film,
                               const Images& images) {
    return [&scene, shoot, film, side = frames_of(scene, film.span.from_seconds, images),
            deep = std::make_shared<Deep>()](double seconds, std::span<std::uint32_t> pixels) -> std::optional<Error> {
        const double ride_seconds = film.span.from_seconds + seconds + rounding_seconds;
        if (film.directed.viewpoint_at(ride_seconds, shoot.usual) == scene::Viewpoint::side)
            return side(seconds, pixels);
        if (!deep->world) deep->world = coaster::rider_world(scene.track(), shoot.usual, shoot.look);
        if (deep->world->viewpoint_at(ride_seconds) == scene::Viewpoint::side) return side(seconds, pixels);
        if (!deep->canvas) {
            Result<Canvas> canvas = Canvas::of(*deep->world, shoot.size, shoot.quality);
            if (!canvas) return canvas.error();
            deep->frames = frames_of(deep->canvas.emplace(*std::move(canvas)), film, shoot.look);
        }
        return deep->frames(seconds, pixels);
    };
}

}  // namespace sledsong::media
