#pragma once

#include <array>
#include <vector>

#include "coaster/mesh.hpp"

namespace sledsong::coaster {

/// How a material looks just now.
struct Finish {
    Colour colour = no_colour;  ///< Laid over the vertex's own, by its alpha.
    Colour snow = no_colour;
    Colour outline = no_colour;
    double glow = 0;   ///< At 1 it takes no notice of light or shade.
    double gloss = 0;  ///< How much of the sky it mirrors.
    bool faceted = false;
    bool ruled = false;
};

/// It colours what is near, and sends out a ring.
struct Lamp {
    Vec3 at;
    Colour colour;  ///< Its alpha is its strength.
    double ring_m = 0;
    double boldness = 1;  ///< At 0 it changes only the hue, and leaves things as bright as they were.
};
inline constexpr std::size_t most_lamps = 4;

/// Two sets of lines on the land, each square to its vector, which is as long as there are lines to a metre.
struct Ruling {
    Colour colour = no_colour;
    std::array<Vec3, 2> across;
    bool only_in_shade = false;
};

/// All that lights one picture.
struct Light {
    Vec3 to_sun{0, 1, 0};
    Colour sunlight = rgb(0xffffff);
    Colour skylight = rgb(0x808080);
    std::vector<Lamp> lamps;

    Colour zenith;
    Colour sky;
    Colour horizon;
    Vec3 to_glare{0, 1, 0};
    Colour glare = no_colour;
    double haze_m = 1e9;  ///< Through so much air, a thing has about a third of its own colour.

    /// Shadows fall within about this reach of the focus.
    double shadow_m = 0;
    Vec3 focus;
    double trees_m = 1e9;   ///< Towards this distance they sink into the ground.
    double swell = 0;       ///< The share by which far mountains rise.
    bool curved = false;    ///< Far land goes under the horizon before it is left out.
    double glow_cover = 0;  ///< From 0, where a glow adds to what is behind it, to 1, where it paints over that.

    std::array<Finish, material_count> finishes;
    Ruling ruling;

    Finish& finish_of(Material material) { return finishes[static_cast<std::size_t>(material)]; }
    const Finish& finish_of(Material material) const { return finishes[static_cast<std::size_t>(material)]; }

    /// As shaders/shot.glsl has it, without the glare. `rise` is the sine of the angle above the horizon.
    Colour sky_at(double rise) const;
};

}  // namespace sledsong::coaster
