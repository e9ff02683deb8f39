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
                .font = style.font,
                .casing = faded(palette.word_casing, opacity * opacity),
                .lit = faded(palette.sung, opacity)};
    }

    /// A label for words to be read against, a margin beyond their box. One that hides what is under it has an edge.
    void clear(Pen& pen, const Box& box, double margin, double opacity) const {
        if (palette.word_panel.alpha == 0) return;
        pen.rounded(box.grown(margin), 3 * margin).fill(faded(palette.word_panel, opacity));
        if (palette.word_panel.alpha == 255) pen.again().stroke(faded(palette.ink, opacity), 0.2 * margin);
    }

    Colour unsung(double opacity) const { return faded(palette.unsung, opacity); }
};

}  // namespace sledsong::scene
