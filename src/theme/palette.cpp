#include "theme/palette.hpp"

namespace sledsong::theme {
namespace {

constexpr auto all_roles = std::to_array<Role>({
    {"background", &Palette::background},
    {"ink", &Palette::ink},
    {"soft-ink", &Palette::soft_ink},
    {"panel", &Palette::panel},
    {"red-line", &Palette::red_line},
    {"casing", &Palette::casing},
    {"halo", &Palette::halo},
    {"unlit", &Palette::unlit},
    {"word-casing", &Palette::word_casing, "background"},
    {"word-panel", &Palette::word_panel},
    {"unsung", &Palette::unsung, "ink"},
    {"sung", &Palette::sung},
    {"outline", &Palette::outline},
    {"rim", &Palette::rim},
    {"aura", &Palette::aura},
    {"jacket", &Palette::jacket},
    {"trousers", &Palette::trousers},
    {"scarf", &Palette::scarf},
    {"hat", &Palette::hat},
    {"trim", &Palette::trim},
    {"boots", &Palette::boots},
    {"skin", &Palette::skin},
    {"cheeks", &Palette::cheeks},
    {"hair", &Palette::hair},
    {"eyes", &Palette::eyes},
    {"sled", &Palette::sled},
    {"runners", &Palette::runners},
    {"rope", &Palette::rope},
});

struct RiderColour {
    std::string_view name;
    int hue = 0;
};

constexpr std::array<RiderColour, 4> rider_colours{{{"red", 0}, {"blue", 7}, {"yellow", 2}, {"green", 4}}};

/// 0 for a colour as bright as `from`, and 1 for one as dark as `to`.
double darkness_of(Colour colour, double from, double to) {
    return std::clamp((from - brightness_of(colour)) / (from - to), 0.0, 1.0);
}

}  // namespace

std::span<const Role> roles() { return all_roles; }

Palette mix(Palette from, const Palette& to, double share) {
    const auto blend = [&](Colour own, Colour other) { return sledsong::mix(own, other, share); };
    for (const Role& role : all_roles) from.*role.colour = blend(from.*role.colour, to.*role.colour);
    std::ranges::transform(from.pitches, to.pitches, from.pitches.begin(), blend);
    std::ranges::transform(from.paints, to.paints, from.paints.begin(), blend);
    return from;
}

Colour Palette::of_layer(Colour colour) const {
    if (colour == rgb(0)) return ink;
    return is_dark() ? sledsong::mix(colour, ink, 0.5 * darkness_of(colour, 110, 0)) : colour;
}

Colour Palette::of_scenery(Colour colour) const {
    if (!is_dark()) return of_layer(colour);
    return tint(sledsong::mix(of_layer(colour), ink, 0.6 * darkness_of(colour, 110, 90)),
                0.24 + 0.76 * darkness_of(colour, 215, 115));
}

Colour Palette::of_rider(std::size_t rider) const { return of_pitch(hue_of(rider)); }

int hue_of(std::size_t rider) { return rider_colours[rider % rider_colours.size()].hue; }
std::string_view colour_name_of(std::size_t rider) { return rider_colours[rider % rider_colours.size()].name; }

}  // namespace sledsong::theme
