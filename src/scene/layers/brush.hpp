#pragma once

#include "scene/moment.hpp"
#include "scene/noise.hpp"

namespace sledsong::scene {

/// One layer of a theme at one moment. Its pen is in dots, from the picture's top left.
struct Brush {
    Brush(const Moment& at, const theme::Layer& drawn, double shown);

    /// How far the layer has slid past.
    Vec2 slid() const;

    /// A tall picture's land is higher than a wide one's by this factor, and the rest is sky.
    double tallness() const { return 1 + 0.68 * (corner.y / 1080 - 1); }

    /// Where a share of a wide picture's height lies in this one.
    double rest_level(double share) const { return corner.y - (1 - share) * 1080 * tallness(); }

    /// And where it lies now. Far things rise a little in a plunge, and sink in a climb.
    double level(double share) const;

    /// Where a share of the picture's width lies. It differs a little from song to song.
    double across(double share) const {
        return corner.x * (share + math::Random(moment.world.seed).between(-0.04, 0.06));
    }

    /// Where the title is when it is up. Empty if there is none.
    Box title_box() const;

    /// From 0 to 1: how much may show of a thing that reaches so far from a place, as the title is now.
    double beside_title(Vec2 at, Vec2 reach) const;

    /// Calls `draw` with the place and the chances of each thing in view, of which there is one in each square of the
    /// layer's gap.
    void scatter(double margin, const auto& draw) const {
        margin = std::min(margin, 4 * layer.gap);
        const Vec2 low = (slid() - Vec2{margin, margin}) * (1 / layer.gap);
        const Vec2 high = (slid() + corner + Vec2{margin, margin}) * (1 / layer.gap);
        for (std::int64_t row = cell_of(low.y); row <= cell_of(high.y); ++row) {
            for (std::int64_t column = cell_of(low.x); column <= cell_of(high.x); ++column) {
                math::Random random = math::Random(seed).branch(row).branch(column);
                const Vec2 cell{static_cast<double>(column) + random.share(),
                                static_cast<double>(row) + random.share()};
                const Vec2 at = cell * layer.gap - slid();
                // What cannot fade thins out.
                if (is_solid && random.branch(0).share() > presence) continue;
                if (Box{{}, corner}.grown(margin).overlaps({at, at})) draw(at, random);
            }
        }
    }

    /// Outlines the traced path if the layer has a line, and fills it. Shapes that overlap in it get one outline.
    void solid(Pen& with, Colour colour) const;

    const Moment& moment;
    const theme::Layer& layer;
    double presence;
    bool is_solid;  ///< It comes and goes by moving, and not by fading, which would look like a double exposure.
    double dot_px;
    Vec2 corner;
    Pen pen;
    std::uint64_t seed;
    Vec2 origin;  ///< A place that moves with what it draws, for the wobble of its lines to go by.
    // Clear where the layer has none.
    Colour fill;
    Colour foot;
    Colour light;
    Colour shade;
    Colour line;
};

constexpr bool shows(Colour colour) { return colour.alpha > 0; }

/// Leaves its opacity alone.
constexpr Colour tinted(Colour colour, Colour tint, double share) {
    Colour mixed = mix(colour, tint, share * tint.alpha / 255);
    mixed.alpha = colour.alpha;
    return mixed;
}

inline constexpr Colour pure_white = rgb(0xffffff);

// One for each kind of layer.
void draw_sky(Brush& brush);
void draw_sun(Brush& brush);
void draw_moon(Brush& brush);
void draw_rays(Brush& brush);
void draw_aurora(Brush& brush);
void draw_fireworks(Brush& brush);
void draw_peaks(Brush& brush);
void draw_hills(Brush& brush);
void draw_mesas(Brush& brush);
void draw_forest(Brush& brush);
void draw_village(Brush& brush);
void draw_city(Brush& brush);
void draw_water(Brush& brush);
void draw_grid(Brush& brush);
void draw_clouds(Brush& brush);
void draw_birds(Brush& brush);
void draw_stars(Brush& brush);
void draw_snow(Brush& brush);
void draw_rain(Brush& brush);
void draw_staves(Brush& brush);
void draw_ground(Brush& brush);
void draw_lanterns(Brush& brush);
void draw_glints(Brush& brush);
void draw_diamonds(Brush& brush);
void draw_quavers(Brush& brush);
void draw_spray(Brush& brush);

}  // namespace sledsong::scene
