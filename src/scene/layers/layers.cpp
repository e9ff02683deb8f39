#include "scene/layers/layers.hpp"

#include "scene/layers/brush.hpp"

namespace sledsong::scene {
namespace {

using theme::Kind;

/// In the order of `Kind`.
constexpr std::array painters{draw_sky,      draw_sun,       draw_moon,   draw_rays,     draw_aurora,   draw_fireworks,
                              draw_peaks,    draw_hills,     draw_mesas,  draw_forest,   draw_city,     draw_water,
                              draw_grid,     draw_clouds,    draw_birds,  draw_balloons, draw_stars,    draw_snow,
                              draw_rain,     draw_staves,    draw_washes, draw_ground,   draw_lanterns, draw_glints,
                              draw_diamonds, draw_noteheads, draw_spray};
static_assert(painters.size() == static_cast<std::size_t>(Kind::spray) + 1);

bool is_wanted(Kind kind, Layers which, const Moment& moment) {
    if (kind > Kind::ground) return which != Layers::ground && !moment.is_still() && moment.revealed < 1;
    if (kind == Kind::ground) return which != Layers::notes;
    const bool only_moves = kind == Kind::fireworks || kind == Kind::snow || kind == Kind::rain;
    return which == Layers::all && (only_moves ? moment.may_move() : kind != Kind::washes || !moment.is_still());
}

}  // namespace

Brush::Brush(const Moment& at, const theme::Layer& drawn, double shown)
    : moment(at),
      layer(drawn),
      presence(shown),
      // A very long picture gets larger things, and not ever more of them.
      dot_px(std::max(dot_px_of(at.list.size), std::max(at.list.size.width_px, at.list.size.height_px) / 3000.0)),
      corner(box_of(at.list.size).high * (1 / dot_px)),
      pen(Pen(at.list).within({}, {dot_px, 0}, {0, dot_px})),
      seed(static_cast<std::uint64_t>(1000 * drawn.depth + 7 * drawn.gap + 13 * drawn.size)) {
    const auto colour_of = [&](theme::Paint paint) {
        return paint ? faded(at.palette.paints[*paint], shown) : no_colour;
    };
    fill = colour_of(layer.fill);
    foot = layer.foot ? colour_of(layer.foot) : fill;
    light = colour_of(layer.light);
    shade = colour_of(layer.shade);
    line = colour_of(layer.line);
}

Vec2 Brush::slid() const {
    return moment.travel.pan_dots * layer.depth - Vec2{layer.wind, layer.fall} * moment.seconds();
}

double Brush::level(double share) const {
    return rest_level(share) - moment.travel.sway_dots * std::min(layer.depth, 0.25) + 50 * (1 - presence);
}

void Brush::solid(Pen& with, Colour colour) const {
    if (shows(line)) with.stroke(line, 2 * layer.width).again();
    with.fill(colour);
}

bool has_land(const World& world, const theme::Theme& theme, const Look& look) {
    return look.shows_world() && !world.terrain.lands().empty() &&
           std::ranges::count(theme.layers, Kind::ground, &theme::Layer::kind) > 0;
}

void draw_layers(const Moment& moment, const Seasons& seasons, Layers which) {
    for (const theme::Layer& layer : seasons.theme().layers) {
        const double presence =
            seasons.presence_of(layer, moment.frame) * (layer.kind > Kind::ground ? ease(0.5, 0, moment.revealed) : 1);
        if (presence == 0 || !is_wanted(layer.kind, which, moment)) continue;
        Brush brush(moment, layer, presence);
        painters[static_cast<std::size_t>(layer.kind)](brush);
    }
}

}  // namespace sledsong::scene
