// The sky, and the lights that are in it.

#include "scene/layers/brush.hpp"

namespace sledsong::scene {
namespace {

/// On whole pixels, so that bands side by side meet without a seam and are quick to paint.
void blend_band(Brush& brush, const Box& box, Colour top, Colour bottom) {
    const auto whole = [&](Vec2 at) { return Vec2{std::round(at.x * brush.dot_px), std::round(at.y * brush.dot_px)}; };
    const Box band{whole(box.low), whole(box.high)};
    if (band.size().x > 0 && band.size().y > 0)
        Pen(brush.moment.list).rectangle(band).blend(band.low, top, {band.low.x, band.high.y}, bottom);
}

/// It sinks as it goes, and wanders a little through the song. A high one keeps above him in a tall picture too.
Vec2 orb_of(Brush& brush) {
    const double gone = 1 - brush.presence;
    Vec2 home{brush.across(brush.layer.x),
              brush.rest_level(brush.layer.y) - 0.33 * (brush.corner.y - 1080) * ramp(0.42, 0.3, brush.layer.y)};
    // It keeps out of the title's place all through, or it would be seen to make way.
    const Box title = brush.title_box();
    const double reach = std::min(brush.layer.size, 100.0) + 50;
    if (title.overlaps(Box{home, home}.grown(reach)) && title.low.y < 0.25 * brush.corner.y)
        home = title.high.x + 2.2 * reach < brush.corner.x ? Vec2{title.high.x + reach, home.y}
                                                           : Vec2{home.x, title.high.y + reach};
    brush.origin = home + Vec2{60 * wave_at(brush.moment.seconds() / 90),
                               brush.level(brush.layer.y) - brush.rest_level(brush.layer.y) +
                                   (brush.is_solid ? 900 * gone * gone : 160 * gone)};
    return brush.origin;
}

void draw_halo(Brush& brush, Vec2 at) {
    const double swell = brush.layer.music * brush.moment.bass();
    const Colour colour = tinted(brush.light, brush.moment.harmony(), 0.2 * brush.layer.music);
    brush.pen.glow(at, std::min(brush.layer.size * 3.4, 620.0), colour);
    for (const double ring : {1.28, 1.62}) {
        if (shows(colour) && brush.layer.hatch == 0)
            brush.pen.circle(at, brush.layer.size * (ring + 0.14 * (ring - 1) * 2 * swell)).fill(faded(colour, 0.16));
    }
}

/// A disc with slits that widen towards its foot, and slide down it.
void trace_slit_disc(Brush& brush, Vec2 at) {
    const double radius = brush.layer.size;
    const double pitch = std::max(brush.layer.hatch, radius / 20);
    const double drift = std::fmod(brush.moment.seconds() * 0.6, 1.0);
    double from = -radius;
    for (int slit = 0; from < radius; ++slit) {
        const double middle = -0.25 * radius + (slit + drift) * pitch;
        const double half = 0.26 * pitch * ramp(-0.25 * radius, radius, middle);
        const double to = std::min(radius, middle - half);
        const int steps = slit == 0 ? 28 : 3;
        for (int i = 0; from < to && i <= 2 * steps + 1; ++i) {
            const double share = (i <= steps ? i : 2 * steps + 1 - i) / static_cast<double>(steps);
            const double y = mix(from, to, slit == 0 ? share * share : share);
            const Vec2 point = at + Vec2{(i <= steps ? 1 : -1) * std::sqrt(std::max(0.0, radius * radius - y * y)), y};
            i == 0 ? brush.pen.move(point) : brush.pen.line(point);
        }
        from = middle + half;
    }
}

}  // namespace

void draw_sky(Brush& brush) {
    const Colour middle = brush.layer.light ? brush.light : mix(brush.fill, brush.foot, 0.5);
    const double horizon = std::max(0.0, brush.rest_level(brush.layer.y));
    const double width = brush.corner.x;
    const Vec2 key =
        brush.moment.is_still() ? Vec2{} : brush.moment.world.pulse.key_at(brush.moment.frame) * brush.layer.music;
    const Colour top = in_key(brush.fill, key);
    const Colour between = in_key(middle, key * 0.6);
    // Each laps the one above, or an SVG that is scaled would show seams.
    const double lap = 3 / brush.dot_px;
    blend_band(brush, {{0, 0}, {width, 0.55 * horizon + lap}}, top, between);
    blend_band(brush, {{0, 0.55 * horizon}, {width, horizon + lap}}, between, brush.foot);
    blend_band(brush, {{0, horizon}, brush.corner}, brush.foot, brush.foot);
}

void draw_sun(Brush& brush) {
    const Vec2 at = orb_of(brush);
    const double radius = brush.layer.size;
    draw_halo(brush, at);
    if (brush.layer.hatch > 0) {
        trace_slit_disc(brush, at);
    } else {
        brush.pen.circle(at, radius);
    }
    brush.pen.blend(at - Vec2{0, radius}, brush.fill, at + Vec2{0, radius}, brush.foot);
    if (!shows(brush.line)) return;
    // As a pen draws one: a ring, and a ring of flames that reach out further on every other chord.
    constexpr int flames = 14;
    const std::size_t chords = brush.moment.world.pulse.between(Role::chord, 0, brush.moment.frame).size();
    const auto out = [&](double place, double reach) {
        return at +
               math::direction(math::full_turn * (place / flames + brush.moment.seconds() / 80)) * (reach * radius);
    };
    brush.pen.circle(at, radius).move(out(0, 1.1));
    for (int i = 0; i < flames; ++i) {
        const double reach = (i + chords) % 2 == 0 ? 1.5 + 0.12 * brush.moment.bass() : 1.3;
        brush.pen.bend(out(i + 0.45, 1.14), out(i + 0.5, reach)).bend(out(i + 0.75, 1.2), out(i + 1, 1.1));
    }
    brush.pen.stroke(brush.line, brush.layer.width);
}

void draw_moon(Brush& brush) {
    const Vec2 at = orb_of(brush);
    const double radius = brush.layer.size;
    draw_halo(brush, at);
    if (shows(brush.shade)) brush.pen.circle(at, radius).fill(brush.shade);
    Pen pen = brush.pen.within(at, math::direction(0.5) * radius, quarter_turn(math::direction(0.5)) * radius);
    pen.move({0, -1}).cubic({0.55, -1}, {1, -0.55}, {1, 0}).cubic({1, 0.55}, {0.55, 1}, {0, 1});
    pen.cubic({-0.25, 1}, {-0.5, 0.9}, {-0.66, 0.75})
        .cubic({0.55, 0.85}, {0.8, -0.5}, {0, -1})
        .close()
        .fill(brush.fill);
    if (shows(brush.line)) pen.again().stroke(brush.line, brush.layer.width / radius);
}

void draw_rays(Brush& brush) {
    const int count = std::clamp(static_cast<int>(math::full_turn * 1000 / brush.layer.gap), 3, 60);
    const Vec2 at = orb_of(brush);
    const double reach = 1.5 * length(brush.corner) * brush.presence;
    const double half = math::pi / count * (0.42 + 0.14 * brush.layer.music * brush.moment.bass());
    for (int ray = 0; ray < count; ++ray) {
        const double angle = math::full_turn * ray / count + 0.07 * brush.moment.seconds();
        if (shows(brush.line)) {
            const double start =
                brush.layer.size * mix(1, 1.9, noise_at(ray, brush.seed)) * (1 - 0.1 * brush.moment.bass());
            brush.pen.segment(at + math::direction(angle) * start, at + math::direction(angle) * reach);
        } else {
            brush.pen.move(at).line(at + math::direction(angle - half) * reach);
            brush.pen.line(at + math::direction(angle + half) * reach).close();
        }
    }
    shows(brush.line) ? brush.pen.stroke(brush.line, brush.layer.width) : brush.pen.fill(brush.fill);
}

void draw_aurora(Brush& brush) {
    constexpr double fold_dots = 5;
    const double seconds = brush.moment.seconds();
    const Colour colour = tinted(brush.fill, brush.moment.harmony(), 0.45 * brush.layer.music);
    for (int fold = 0; fold * fold_dots < brush.corner.x; ++fold) {
        const double x = fold * fold_dots;
        const double along = (x + brush.slid().x) / brush.layer.gap;
        const double hem = brush.level(brush.layer.y) + brush.layer.size * (0.3 * wave_at(along * 0.8 + seconds / 17) +
                                                                            0.1 * wave_at(along * 2.3 - seconds / 6));
        const double strength = ease(0.15, 0.8, noise_at(along * 2 + seconds / 5, brush.seed)) *
                                mix(0.7, 1, noise_at(along * 26 - seconds, brush.seed + 1));
        const double height = brush.layer.size * mix(0.6, 1.15, noise_at(along * 9 + seconds / 2, brush.seed + 2));
        const Colour bright = faded(colour, strength);
        if (bright.alpha < 3) continue;
        blend_band(brush, {{x, hem - height}, {x + fold_dots, hem}}, faded(brush.foot, 0), bright);
        blend_band(brush, {{x, hem}, {x + fold_dots, hem + 0.14 * brush.layer.size}}, bright, faded(bright, 0));
    }
}

}  // namespace sledsong::scene
