#pragma once

#include <optional>
#include <vector>

#include "scene/look.hpp"
#include "scene/playing.hpp"

namespace sledsong::scene {

/// A stretch of the music that has one light and land. It lasts until the next.
struct Season {
    int frame = 0;
    std::size_t palette = 0;
};

/// Which of a theme's palettes each part of the music has. A new section brings another, a repeat brings the old one
/// back, and the climax and the reveal have their own.
class Seasons {
public:
    Seasons(const Playing& playing, theme::SharedTheme theme, std::optional<double> reveal_frame = {});

    const theme::Theme& theme() const { return *theme_; }
    const std::vector<Season>& all() const { return seasons_; }

    Palette palette_at(double frame) const;

    /// From 0 to 1.
    double presence_of(const theme::Layer& layer, double frame) const;

    std::optional<int> climax_frame() const { return climax_frame_; }

private:
    struct Turn {
        std::size_t from = 0;
        std::size_t to = 0;
        double share = 0;
    };

    Turn turn_at(double frame) const;

    theme::SharedTheme theme_;
    std::vector<Season> seasons_;
    std::optional<int> climax_frame_;
};

/// With what the look puts in place of the theme's colours.
Palette as_asked(Palette palette, const Look& look);

}  // namespace sledsong::scene
