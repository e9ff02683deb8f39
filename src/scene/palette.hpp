#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "scene/draw_list.hpp"
#include "scene/look.hpp"

namespace sledsong::scene {

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

Colour mix(Colour from, Colour to, double share);
Colour faded(Colour colour, double opacity);

/// The `#rrggbb` that a layer's name starts with.
std::optional<Colour> colour_in(std::string_view layer_name);

struct Palette {
    Colour background;
    Colour ink;
    Colour soft_ink;  ///< Small print, and his path.
    Colour panel;
    Colour speck;  ///< Snow or stars.
    Colour red_line;
    Colour halo;
    bool glows = false;
    Colour outline;  ///< Round the rider.
    Colour trousers;
    Colour rope;
    std::array<Colour, 12> pitches;  ///< From C.

    /// Of a MIDI note, or of none if it is negative.
    Colour of_pitch(int pitch) const { return pitch < 0 ? ink : pitches[pitch % pitches.size()]; }

    /// In an ensemble: for his clothes, lines and pads.
    Colour of_rider(std::size_t rider) const;

    /// Black stands for the theme's ink, and at night other dark colours are lifted until they show.
    Colour of_layer(Colour colour) const;

    /// Scenery that is faint on paper is faint at night too.
    Colour of_scenery(Colour colour) const;

    /// An opaque stand-in for a translucent colour: cheaper to paint, and even where shapes overlap.
    Colour tint(Colour colour, double strength) const { return mix(background, colour, strength); }
};

const Palette& palette_of(Theme theme);

/// A rider's colour, as the pitch class that has it.
int hue_of(std::size_t rider);
std::string_view colour_name_of(std::size_t rider);

}  // namespace sledsong::scene
