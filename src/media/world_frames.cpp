#include "media/world_frames.hpp"

#include "media/picture.hpp"
#include "scene/captions.hpp"
#include "scene/overlays.hpp"

namespace sledsong::media {
namespace {

/// That of the theme whose ink shows against this sky.
scene::Palette palette_under(std::array<std::uint8_t, 3> sky) {
    const auto [red, green, blue] = sky;
    scene::Palette palette = scene::palette_of(green < 128 ? scene::Theme::night : scene::Theme::paper);
    palette.background = {red, green, blue};
    return palette;
}

}  // namespace

FrameSource frames_of(const coaster::World& world, Canvas& canvas, const Film& film) {
    return [&world, &canvas, film, palette = palette_under(world.sky_colour()), view = coaster::View{},
            credits = Track{.label = film.title, .creator = film.creator}](double seconds,
                                                                           std::span<std::uint32_t> pixels) mutable {
        const double ride_seconds = film.span.from_seconds + seconds + rounding_seconds;
        world.view_at(ride_seconds, canvas.aspect(), {}, view);
        if (auto fault = canvas.draw(world, view, pixels)) return fault;

        scene::DrawList overlay{.size = canvas.size(), .background = {.alpha = 0}};
        scene::draw_title(overlay, palette, credits, seconds);
        scene::draw_captions(overlay, palette, film.directed, ride_seconds);
        if (film.fade) scene::draw_fade(overlay, palette, film.span, ride_seconds);
        return rasterise(overlay, pixels);
    };
}

}  // namespace sledsong::media
