#include "scene/layers/layers.hpp"

#include "scene/layers/brush.hpp"
#include "scene/layers/wobble.hpp"

namespace sledsong::scene {
namespace {

using theme::Kind;

/// In the order of `Kind`.
constexpr std::array painters{draw_sky,     draw_sun,    draw_moon,   draw_rays,     draw_aurora,  draw_fireworks,
                              draw_peaks,   draw_hills,  draw_mesas,  draw_forest,   draw_village, draw_city,
                              draw_water,   draw_grid,   draw_clouds, draw_birds,    draw_stars,   draw_snow,
                              draw_rain,    draw_staves, draw_ground, draw_lanterns, draw_glints,  draw_diamonds,
                              draw_quavers, draw_spray};
static_assert(painters.size() == static_cast<std::size_t>(Kind::spray) + 1);

bool is_land(Kind kind) { return kind >= Kind::peaks && kind <= Kind::grid; }

bool is_wanted(Kind kind, Layers which, const Moment& moment) {
    if (kind > Kind::ground) return which != Layers::ground && !moment.is_still() && moment.revealed < 1;
    if (kind == Kind::ground) return which != Layers::notes;
    const bool only_moves = kind == Kind::fireworks || kind == Kind::snow || kind == Kind::rain;
    return which == Layers::all && (!only_moves || moment.may_move());
}

}  // namespace

Brush::Brush(const Moment& at, const theme::Layer& drawn, double shown)
    : moment(at),
      layer(drawn),
      presence(shown),
      is_solid(!at.look.reduced_motion && (is_land(drawn.kind) || at.style.wobble > 0)),
      // A very long picture gets larger things, and not ever more of them.
      dot_px(std::max(dot_px_of(at.list.size), std::max(at.list.size.width_px, at.list.size.height_px) / 3000.0)),
      corner(box_of(at.list.size).high * (1 / dot_px)),
      pen(Pen(at.list).within({}, {dot_px, 0}, {0, dot_px})),
      seed(static_cast<std::uint64_t>(1000 * drawn.depth + 7 * drawn.gap + 13 * drawn.size) + at.world.seed / 2),
      origin(-slid()) {
    const auto colour_of = [&](theme::Paint paint) {
        return paint ? faded(at.palette.paints[*paint], is_solid ? 1 : shown) : no_colour;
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
    double rest = rest_level(share) - moment.travel.sway_dots * std::min(layer.depth, 0.25);
    // Land that is as near as the track keeps under all of it, and is rather gone than a sliver.
    if (is_land(layer.kind) && layer.depth >= 1) {
        const double under =
            moment.view.to_picture(moment.world.strokes.bounds().high).y / dot_px + layer.size * tallness() + 30;
        rest = std::max(rest, under + 6 * std::max(0.0, under - corner.y));
    }
    // Land goes down out of the picture, as the new comes up.
    const double sunk = corner.y - rest + 1.7 * layer.size * tallness();
    return rest + (is_solid && is_land(layer.kind)
                       ? std::max(sunk, 0.0) * ease(0.85, 0, presence) * ease(0.85, 0, presence)
                       : 0);
}

Box Brush::title_box() const {
    if (moment.title == nullptr || !moment.title->cover()) return {};
    const Box box_px = moment.title->box_px();
    return {box_px.low * (1 / dot_px), box_px.high * (1 / dot_px)};
}

double Brush::beside_title(Vec2 at, Vec2 reach) const {
    const double up =
        moment.title == nullptr ? 0 : moment.title->opacity_at(moment.frame / frames_per_second, moment.revealed);
    if (up == 0) return 1;
    const Box box = title_box();
    const Vec2 away = at - box.centre();
    const Vec2 apart = Vec2{std::abs(away.x), std::abs(away.y)} - reach - box.size() * 0.5;
    return 1 - up * ease(40, -10, std::max(apart.x, apart.y));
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
        double presence = seasons.presence_of(layer, moment.frame);
        // One sun has set before the next rises.
        if (layer.kind >= Kind::sun && layer.kind <= Kind::rays) presence = ramp(0.5, 1, presence);
        if (layer.kind == Kind::staves) presence *= mix(1, 0.45, moment.revealed);
        if (layer.kind > Kind::ground) presence *= ease(0.5, 0, moment.revealed);
        if (presence == 0 || !is_wanted(layer.kind, which, moment)) continue;
        Brush brush(moment, layer, presence);
        const Wobble wobble(moment.list);
        painters[static_cast<std::size_t>(layer.kind)](brush);
        if (moment.style.wobble == 0 || layer.kind == Kind::sky || layer.kind > Kind::ground) continue;
        const bool on_track = layer.kind == Kind::ground;
        wobble.apply(on_track ? moment.view.to_picture({}) : brush.origin * brush.dot_px,
                     on_track ? std::max(moment.view.scale / 4, 0.4 * brush.dot_px) : brush.dot_px,
                     moment.style.wobble * brush.dot_px);
    }
}

}  // namespace sledsong::scene
