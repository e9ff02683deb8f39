#include "media/world_frames.hpp"

#include "media/picture.hpp"
#include "scene/overlays.hpp"
#include "scene/words/overlay.hpp"

namespace sledsong::media {
namespace {

/// That of the theme whose ink shows against this sky.
scene::Palette palette_under(std::array<std::uint8_t, 3> sky) {
    const auto [red, green, blue] = sky;
    scene::Palette palette = theme::named(green < 128 ? "night" : "paper")->palettes.front();
    palette.background = {red, green, blue};
    return palette;
}

}  // namespace

FrameSource frames_of(const coaster::World& world, Canvas& canvas, const Film& film, const scene::Look& look) {
    scene::Overlay overlay(film.title, film.creator, scene::all_as_captions(film.lyrics, film.directed, look.words),
                           canvas.size(), scene::clear_of_buttons(canvas.size()), look, film.span.from_seconds);
    return [&world, &canvas, span = film.span, look, overlay = std::move(overlay),
            palette = palette_under(world.sky_colour()),
            view = coaster::View{}](double seconds, std::span<std::uint32_t> pixels) mutable {
        const double ride_seconds = span.from_seconds + seconds + rounding_seconds;
        world.view_at(ride_seconds, canvas.aspect(), {}, view);
        if (auto fault = canvas.draw(world, view, pixels)) return fault;
        // A direction may cut to 3D in a video that has alpha.
        if (look.is_transparent()) std::ranges::for_each(pixels, [](std::uint32_t& pixel) { pixel |= 0xff000000U; });

        scene::DrawList list{.size = canvas.size(), .background = no_colour};
        overlay.draw(list, {palette, look.theme->style}, ride_seconds);
        if (look.fade) scene::draw_fade(list, palette, span, ride_seconds);
        return lay_over(list, pixels);
    };
}

}  // namespace sledsong::media
