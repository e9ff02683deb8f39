#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "math/colour.hpp"

namespace sledsong::theme {

/// The colours of one part of a song. What a theme leaves out is as it stands here.
struct Palette {
    Colour background = rgb(0xffffff);
    Colour ink = rgb(0x1f2230);
    Colour soft_ink = rgb(0x7b7a80);  ///< Small print, and his path.
    Colour panel = rgb(0xf2ede2);
    Colour red_line = rgb(0xe0342f);
    Colour casing = no_colour;  ///< Round lines and pads, so that they show against anything.
    Colour halo = no_colour;    ///< The glow of lines.
    Colour unlit = no_colour;   ///< Within a pad that he has yet to strike.
    Colour word_casing = rgb(0xffffff);
    Colour word_panel = no_colour;
    Colour unsung = rgb(0x1f2230);
    Colour sung = rgb(0xee3f46);

    Colour outline = rgb(0x1f2230);  ///< Round each part of the rider.
    Colour rim = no_colour;          ///< Round all of him, so that he is found at a glance.
    Colour aura = no_colour;         ///< Behind him.
    Colour jacket = rgb(0x2d96e6);
    Colour trousers = rgb(0x39466e);
    Colour scarf = rgb(0xee3f46);
    Colour hat = rgb(0xee3f46);
    Colour trim = rgb(0xfffaf0);
    Colour boots = rgb(0x9a5a2e);
    Colour skin = rgb(0xffd9b8);
    Colour cheeks = rgb(0xff9d8c);
    Colour hair = rgb(0x7a4526);
    Colour eyes = rgb(0x2a1c22);
    Colour sled = rgb(0xf6bd63);
    Colour runners = rgb(0xd98a35);
    Colour rope = rgb(0x6b4a2f);

    /// From C, with the hues of a planned track's layers.
    std::array<Colour, 12> pitches{rgb(0xee3f46), rgb(0xf26a12), rgb(0xdd9500), rgb(0x93ab00),
                                   rgb(0x14ad4b), rgb(0x00ad94), rgb(0x00a3c7), rgb(0x1487fa),
                                   rgb(0x6462f2), rgb(0x9f58ee), rgb(0xd04ccf), rgb(0xf24b98)};
    std::vector<Colour> paints;  ///< Those of the theme's layers, which know their places here.

    /// Light lines on a dark ground, where what is lit glows.
    bool is_dark() const { return brightness_of(ink) > brightness_of(background); }

    /// Of a MIDI note, or of none if it is negative.
    Colour of_pitch(int pitch) const { return pitch < 0 ? ink : pitches[pitch % pitches.size()]; }

    /// In an ensemble: for his clothes, lines and pads.
    Colour of_rider(std::size_t rider) const;

    /// Black stands for the theme's ink, and on a dark ground other dark colours are lifted until they show.
    Colour of_layer(Colour colour) const;

    /// Scenery that is faint on paper is faint at night too.
    Colour of_scenery(Colour colour) const;

    /// An opaque stand-in for a translucent colour: cheaper to paint, and even where shapes overlap.
    Colour tint(Colour colour, double strength) const { return mix(background, colour, strength); }
};

/// A colour that every theme has.
struct Role {
    std::string_view name;
    Colour Palette::* colour;
    std::string_view like;  ///< The role whose colour it has, if the theme gives it none.
};

std::span<const Role> roles();

/// Both are of one theme.
Palette mix(Palette from, const Palette& to, double share);

/// A rider's colour, as the pitch class that has it.
int hue_of(std::size_t rider);
std::string_view colour_name_of(std::size_t rider);

}  // namespace sledsong::theme
