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

    /// Clears a box for words, with an edge so soft, if the theme's world is too busy to read them against.
    void clear(Pen& pen, const Box& box, double edge, double opacity) const {
        constexpr int veils = 7;
        for (int veil = 0; veil < veils && palette.word_panel.alpha > 0; ++veil) {
            const double out = edge * veil / veils;
            pen.rounded(box.grown(out), edge + out).fill(faded(palette.word_panel, opacity * (veil == 0 ? 0.7 : 0.25)));
        }
    }

    Colour unsung(double opacity) const { return faded(palette.unsung, opacity); }
};

}  // namespace sledsong::scene
