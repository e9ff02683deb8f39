#pragma once

#include <vector>

#include "coaster/journey.hpp"
#include "scene/directed_look.hpp"
#include "scene/seasons.hpp"

namespace sledsong::coaster {

/// One of a theme's layers at one time. Its colours are clear where it has none.
struct Shown {
    const theme::Layer* layer = nullptr;
    double presence = 0;
    Colour fill;
    Colour foot;
    Colour light;
    Colour shade;
    Colour line;
};

/// The theme as it stands on one frame.
struct Hour {
    theme::SharedTheme theme;
    theme::Palette palette;
    std::vector<Shown> layers;  ///< All of them, present or not.

    /// The theme's first of a kind, if it has any.
    const Shown* find(theme::Kind kind) const;
    double presence_of(theme::Kind kind) const;
};

/// Where the high ground is, beside the track.
enum class Lie { behind_camera, inside_bends, both_sides, neither_side };

/// The land through which he rides in one season of the music. It lasts until the next.
struct Region {
    int frame = 0;
    Lie lie = Lie::behind_camera;
    theme::Kind relief = theme::Kind::hills;  ///< Or peaks, mesas, or a city's plain.
    double woods = 0;                         ///< From 0 to 1.
    bool has_village = false;
    bool has_lake = false;
    bool has_clouds = false;
};

/// The light and the land of each part of a ride, as its theme and its directions have them.
class Almanac {
public:
    Almanac(const Journey& journey, const scene::Look& look);

    Hour at(double frame) const;
    const std::vector<Region>& regions() const { return regions_; }
    const Region& region_at(int frame) const;
    const scene::Look& look() const { return look_; }
    const scene::DirectedLook& directed() const { return directed_; }

private:
    const scene::Seasons& seasons_at(double frame) const;
    Region region_from(int frame, std::uint64_t seed) const;

    scene::Look look_;
    scene::DirectedLook directed_;
    std::vector<scene::Seasons> seasons_;  ///< For each theme.
    std::vector<Region> regions_;
};

}  // namespace sledsong::coaster
