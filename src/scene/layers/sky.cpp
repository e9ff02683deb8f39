// The sky, and the lights that are in it.

#include <numbers>
#include <utility>

#include "scene/layers/brush.hpp"

namespace sledsong::scene {
namespace {

/// On whole pixels, so that two bands meet without a seam and are quick to paint.
void blend_band(Brush& brush, const Box& box, Colour top, Colour bottom) {
    const auto whole = [&](Vec2 at) { return Vec2{std::round(at.x * brush.dot_px), std::round(at.y * brush.dot_px)}; };
    const Box band{whole(box.low), whole(box.high)};
    if (band.size().x > 0 && band.size().y > 0)
        Pen(brush.moment.list).rectangle(band).blend(band.low, top, {band.low.x, band.high.y}, bottom);
}

/// A chord turns the hue a little and lifts or lowers the light. To mix its own colour in would make mud.
Colour in_key(Colour colour, Vec2 key) {
    const Vec2 turn = math::direction(0.42 * key.y);
    const double grey = (colour.red + colour.green + colour.blue) / 3.0;
    const auto channel = [&](double own, double next, double last) {
        const double value = grey + (own - grey) * turn.x + (last - next) * turn.y / std::numbers::sqrt3;
        return static_cast<std::uint8_t>(std::clamp(value * (1 + 0.07 * key.x), 0.0, 255.0));
    };
    return {channel(colour.red, colour.green, colour.blue), channel(colour.green, colour.blue, colour.red),
            channel(colour.blue, colour.red, colour.green), colour.alpha};
}

/// It sinks as it goes, and wanders a little through the song.
Vec2 orb_of(const Brush& brush) {
    return {brush.layer.x * brush.corner.x + 60 * wave_at(brush.moment.seconds() / 90),
            brush.level(brush.layer.y) + 160 * (1 - brush.presence)};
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

void draw_firework(Brush& brush, const Hit& hit, double age) {
    constexpr int sparks = 26;
    math::Random random = math::Random(brush.seed).branch(hit.frame);
    const Vec2 at{brush.corner.x * random.between(0.08, 0.92), brush.corner.y * brush.layer.y * random.between(0.2, 1)};
    const double radius = brush.layer.size * random.between(0.7, 1.2);
    const Colour colour = faded(brush.moment.palette.of_pitch(hit.hue), brush.presence * ease(1, 0.5, age));
    const double turn = random.share();
    const auto place_of = [&](int spark, double when) {
        const double reach = radius * (spark % 2 == 0 ? 1 : 0.62) * ease_out(0, 1, when);
        return at + math::direction(turn + math::full_turn * spark / sparks) * reach +
               Vec2{0, 0.3 * radius * when * when};
    };
    brush.pen.glow(at, 1.3 * radius, faded(brush.light.alpha > 0 ? colour : no_colour, 0.4 * ease(0.8, 0, age)));
    for (int spark = 0; spark < sparks; ++spark)
        brush.pen.move(place_of(spark, 0.35 * age)).bend(place_of(spark, 0.62 * age), place_of(spark, age));
    brush.pen.stroke(colour, brush.layer.width * mix(1.2, 0.4, age));
    for (int spark = 0; spark < sparks; ++spark)
        brush.pen.star(place_of(spark, age), 4 * brush.layer.width * (1 - age));
    brush.pen.fill(tinted(colour, brush.light, 0.7));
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
    blend_band(brush, {{0, 0}, {width, 0.55 * horizon}}, top, between);
    blend_band(brush, {{0, 0.55 * horizon}, {width, horizon}}, between, brush.foot);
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
    // As a pen draws one: a ring, and strokes that take turns to reach out with the chords.
    constexpr int strokes = 24;
    const auto chords = static_cast<int>(brush.moment.world.pulse.between(Role::chord, 0, brush.moment.frame).size());
    brush.pen.circle(at, radius);
    for (int i = 0; i < strokes; ++i) {
        const Vec2 out =
            math::direction(math::full_turn * (static_cast<double>(i) / strokes + brush.moment.seconds() / 80));
        const double reach = (i + chords) % 2 == 0 ? 1.65 + 0.2 * brush.moment.bass() : 1.4;
        brush.pen.segment(at + out * (1.2 * radius), at + out * (reach * radius));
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
                brush.layer.size * mix(1, 1.5, noise_at(ray, brush.seed)) * (1 - 0.1 * brush.moment.bass());
            brush.pen.segment(at + math::direction(angle) * start, at + math::direction(angle) * reach);
        } else {
            brush.pen.move(at).line(at + math::direction(angle - half) * reach);
            brush.pen.line(at + math::direction(angle + half) * reach).close();
        }
    }
    shows(brush.line) ? brush.pen.stroke(brush.line, brush.layer.width) : brush.pen.fill(brush.fill);
}

void draw_aurora(Brush& brush) {
    constexpr double fold_dots = 12;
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

void draw_fireworks(Brush& brush) {
    constexpr double lasting_frames = 50;
    constexpr int slot_frames = 14;
    const double frame = brush.moment.frame;
    const std::int64_t first_slot = cell_of((frame - lasting_frames) / slot_frames);
    std::int64_t last_slot = first_slot - 1;
    // The first hit in each third of a second sends one up.
    for (const Hit& hit : brush.moment.world.hits.between(static_cast<double>(first_slot * slot_frames), frame)) {
        const double age = (frame - hit.frame + 1) / lasting_frames;
        if (std::exchange(last_slot, hit.frame / slot_frames) != hit.frame / slot_frames && age < 1)
            draw_firework(brush, hit, age);
    }
}

}  // namespace sledsong::scene
