#pragma once

#include "scene/look.hpp"
#include "scene/pen.hpp"

namespace sledsong::scene {

/// How a theme writes.
struct Lettering {
    const Palette& palette;
    const theme::Style& style;

    /// Bold, and cased so that it can be read against anything.
    Label label_of(std::string_view text, double opacity, Align align = Align::centre) const {
        return {.text = std::string(text),
                .align = align,
                .bold = true,
                .serif = style.serif > 0,
                .casing = faded(palette.casing.alpha > 0 ? palette.casing : palette.background, opacity * opacity),
                .lit = faded(palette.sung, opacity)};
    }

    /// What is still to be sung is fainter, if its colour would not tell it apart.
    Colour unsung(double opacity) const {
        return faded(palette.sung == palette.ink ? palette.soft_ink : palette.ink, opacity);
    }
};

}  // namespace sledsong::scene
