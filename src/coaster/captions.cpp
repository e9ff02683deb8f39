#include "coaster/captions.hpp"

#include "scene/overlays.hpp"

namespace sledsong::coaster {

Captions::Captions(const Film& film, scene::Size size, const scene::Look& look)
    : overlay_(film.title, film.creator, scene::all_as_captions(film.lyrics, film.directed, look.words), size,
               scene::clear_of_buttons(size), look, film.span.from_seconds),
      size_(size),
      fading_(look.fade ? std::optional(film.span) : std::nullopt) {}

void Captions::draw(const World& world, double seconds, scene::DrawList& list) const {
    const theme::Palette palette = world.palette_at(seconds);
    list = {.size = size_, .background = no_colour};
    overlay_.draw(list, {palette, world.theme_at(seconds)->style}, seconds, world.revealed_at(seconds));
    if (fading_) scene::draw_fade(list, palette, *fading_, seconds);
}

}  // namespace sledsong::coaster
