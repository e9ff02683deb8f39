#include "media/directed_frames.hpp"

#include <map>
#include <memory>

#include "coaster/worlds.hpp"
#include "media/scene_frames.hpp"

namespace sledsong::media {
namespace {

/// A 3D view is built when it is first needed.
struct Views {
    struct View {
        std::unique_ptr<coaster::World> world;
        FrameSource frames;
    };

    std::optional<Canvas> canvas;
    std::map<std::pair<scene::Viewpoint, theme::SharedTheme>, View> built;
};

}  // namespace

FrameSource directed_frames_of(const scene::Scene& scene, scene::Size size, const scene::Look& look,
                               scene::Viewpoint usual, const Film& film, const Images& images) {
    return
        [&scene, size, look, usual, film, side = frames_of(scene, film.span.from_seconds, images),
         views = std::make_shared<Views>()](double seconds, std::span<std::uint32_t> pixels) -> std::optional<Error> {
            const double ride_seconds = film.span.from_seconds + seconds + rounding_seconds;
            const scene::Viewpoint viewpoint = film.directed.viewpoint_at(ride_seconds, usual);
            if (viewpoint == scene::Viewpoint::side) return side(seconds, pixels);
            if (!views->canvas) {
                Result<Canvas> canvas = Canvas::of_size(size);
                if (!canvas) return canvas.error();
                views->canvas = *std::move(canvas);
            }
            const theme::SharedTheme theme = film.directed.theme_at(ride_seconds, look.theme);
            Views::View& view = views->built[{viewpoint, theme}];
            if (!view.world) {
                scene::Look own = look;
                own.theme = theme;
                view.world = coaster::rider_world(scene.track(), viewpoint, own);
                view.frames = frames_of(*view.world, *views->canvas, film, own);
            }
            return view.frames(seconds, pixels);
        };
}

}  // namespace sledsong::media
