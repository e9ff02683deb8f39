#include "coaster/effects/effects.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// Of the sky's places, for each of a theme's dots.
constexpr double sky_dot = 0.085;

double rise_of(const Shown& shown) { return 0.11 + 0.45 * (0.5 - shown.layer->y) + 0.00035 * shown.layer->size; }

void add_slit_disc(Instant& instant, Vec3 centre, double radius, const std::array<Colour, 2>& colours) {
    constexpr double pitch = 0.17;
    const double drift = instant.may_move() ? std::fmod(0.6 * instant.seconds(), 1.0) : 0;
    double top = 1;
    for (int slit = 0; top > -1; ++slit) {
        const double middle = 0.35 - (slit + drift) * pitch;
        const double half = 0.26 * pitch * scene::ramp(0.35, -1, middle);
        instant.sky.slice(centre, radius, {std::max(-1.0, middle + half), top}, colours);
        top = middle - half;
    }
}

/// One has set before the next rises.
void add_orb(Instant& instant, const Shown& shown) {
    const double presence = scene::ramp(0.5, 1, shown.presence);
    const Vec3 centre = instant.in_sky(instant.sun_angle, rise_of(shown) - 0.1 * (1 - presence));
    const double radius = sky_dot * shown.layer->size;
    const Colour halo = faded(shown.light, presence);
    Light& light = instant.view.light;
    if (halo.alpha > light.glare.alpha) {
        light.glare = faded(halo, 0.8 + 0.2 * instant.bass());
        light.to_glare = normalised(centre - instant.view.camera.position);
    }
    for (const double ring : {0.28, 0.62}) {
        if (shown.layer->hatch == 0)
            instant.sky.disc(centre, radius * (1 + ring * (1 + 0.28 * instant.bass())), faded(halo, 0.16), 1);
    }
    const std::array colours{faded(shown.foot, presence), faded(shown.fill, presence)};
    if (shown.line.alpha > 0) instant.sky.slice(centre, radius + 0.2, {-1, 1}, {shown.line, shown.line});
    if (shown.layer->hatch > 0) return add_slit_disc(instant, centre, radius, colours);
    instant.sky.slice(centre, radius, {-1, 1}, colours);
    if (shown.layer->kind != theme::Kind::moon) return;
    const Axes face = axes_along(centre, instant.view.camera.forward, upwards);
    const Colour seas = faded(shown.line.alpha > 0 ? shown.line : light.sky, 0.16 * presence);
    for (const Vec3 sea :
         {Vec3{-0.35, 0.3, 0.24}, Vec3{0.3, -0.35, 0.3}, Vec3{0.38, 0.42, 0.13}, Vec3{-0.42, -0.4, 0.1}})
        instant.sky.disc(face.at(sea.x * radius, sea.y * radius, 0), sea.z * radius, seas, 1);
}

void add_rays(Instant& instant, const Shown& shown) {
    constexpr int count = 16;
    const Vec3 centre = instant.in_sky(instant.sun_angle, rise_of(shown) + 0.04);
    const Axes face = axes_along(centre, centre - instant.view.camera.position, upwards);
    const bool filled = shown.fill.alpha > 0;
    const Colour colour = faded(filled ? shown.fill : shown.line, scene::ramp(0.5, 1, shown.presence));
    for (int ray = 0; ray < count; ++ray) {
        const Vec3 out = spoke_of(face, 1.0 * ray / count + (instant.may_move() ? instant.seconds() / 90 : 0));
        if (out.y < -0.3) continue;
        instant.sky.streak({centre + out * 12, filled ? 1 : 0.12, colour},
                           {centre + out * 105, filled ? 9 : 0.2, faded(colour, 0)}, 1);
    }
}

void add_stars(Instant& instant, const Shown& shown) {
    math::Random random(static_cast<std::uint64_t>(shown.layer->gap));
    const int count = static_cast<int>(std::min(1100.0, 1e7 / (shown.layer->gap * shown.layer->gap)));
    for (int star = 0; star < count; ++star) {
        Vec3 way = any_direction(random);
        way.y = std::abs(way.y);
        const double size = random.between(0.6, 1.5);
        const double twinkle = instant.may_move() ? scene::wave_at(instant.seconds() * 0.4 + 0.37 * star) : 0;
        if (dot(way, instant.view.camera.forward) < 0.35) continue;
        instant.sky.disc(instant.view.camera.position + way * 100, sky_dot * 1.15 * size * shown.layer->size,
                         faded(shown.fill, shown.presence * scene::ramp(0.03, 0.25, way.y) * (0.8 + 0.2 * twinkle)), 1);
    }
}

/// Curtains all round the sky, which take each chord's colour.
void add_aurora(Instant& instant, const Shown& shown) {
    constexpr int folds = 96;
    const Colour harmony = instant.pulse().harmony_at(instant.frame, instant.hour.palette);
    Colour foot = mix(shown.fill, harmony, 0.35 * harmony.alpha / 255);
    foot.alpha = shown.fill.alpha;
    const double seconds = instant.may_move() ? instant.seconds() : 0;
    for (const std::array<double, 2> part : {std::array{-0.12, 0.0}, {0.0, 0.3}, {0.3, 1.0}}) {
        for (int fold = 0; fold <= folds; ++fold) {
            const double turns = 1.0 * fold / folds;
            const double base = 0.27 + 0.06 * scene::wave_at(3 * turns + seconds / 23) +
                                0.025 * scene::wave_at(8 * turns - seconds / 9);
            const double strength = shown.presence * scene::ease(-0.9, 0.6, scene::wave_at(4 * turns + seconds / 31)) *
                                    (0.8 + 0.2 * scene::wave_at(23 * turns + seconds / 3));
            for (const double height : part) {
                const double opacity =
                    strength * scene::ramp(-0.12, 0, height) * scene::ramp(1, 0, height) * scene::ramp(1.7, 0, height);
                const Colour colour = mix(foot, faded(shown.foot, foot.alpha / 255.0), height);
                const std::uint32_t last =
                    add_vertex(instant.view.sky, instant.in_sky(math::full_turn * turns, base + 0.3 * height), {},
                               {faded(colour, opacity), Material::lamp});
                instant.view.sky.vertices[last].crisp = 255;
                if (fold > 0 && height == part[1])
                    instant.view.sky.indices.insert(instant.view.sky.indices.end(),
                                                    {last - 3, last - 2, last, last - 3, last, last - 1});
            }
        }
    }
}

void add_firework(Instant& instant, const Shown& shown, const Strike& strike, double age) {
    math::Random random(static_cast<std::uint64_t>(1000 * strike.seconds));
    const double angle = instant.facing_at(strike.seconds * frames_per_second + 25) + random.between(-0.6, 0.6);
    const Vec3 centre = instant.in_sky(angle, random.between(0.14, 0.36) - 0.22 * instant.revealed);
    const double radius = sky_dot * shown.layer->size * random.between(0.55, 0.9);
    const Colour colour = faded(instant.hour.palette.of_pitch(strike.hue), shown.presence * scene::ease(1, 0.45, age));
    const auto spark_at = [&](Vec3 way, double share) {
        return centre + way * (radius * scene::ease_out(0, 0.8, share)) - upwards * (0.3 * radius * share * share);
    };
    instant.sky.disc(centre, 1.3 * radius, faded(colour, 0.5 * scene::ease(0.5, 0, age) * instant.style().bloom));
    for (int spark = 0; spark < 44; ++spark) {
        const Vec3 way = any_direction(random);
        instant.sky.streak({spark_at(way, 0.55 * age - 0.04), 0.05, faded(colour, 0.1)},
                           {spark_at(way, age), sky_dot * 0.6 * shown.layer->width, colour}, 1);
    }
}

void add_fireworks(Instant& instant, const Shown& shown) {
    constexpr double lasting_seconds = 1.5;
    constexpr double slot_seconds = 0.3;
    const double now = instant.seconds();
    for (double slot = std::floor((now - lasting_seconds) / slot_seconds); slot * slot_seconds <= now; ++slot) {
        const std::span<const Strike> strikes =
            instant.strikes_between(slot * slot_seconds, std::min(now, (slot + 0.99) * slot_seconds));
        if (strikes.empty()) continue;
        add_firework(instant, shown, strikes.front(), (now - strikes.front().seconds) / lasting_seconds);
    }
    // The reveal has no notes left, so it sends up the first ones again.
    const double since = now - instant.journey().reveal_frame.value_or(1e9) / frames_per_second;
    const std::vector<Strike>& all = instant.journey().strikes;
    for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), 14); ++i) {
        Strike again = all[i];
        const double age_seconds = since - 0.4 * static_cast<double>(i);
        again.seconds = now - age_seconds + 1e-4;
        if (age_seconds > 0 && age_seconds < lasting_seconds)
            add_firework(instant, shown, again, age_seconds / lasting_seconds);
    }
}

/// A stave runs round the sky, and the tune passes along it and is inked as it sounds.
void add_stave(Instant& instant, const Shown& shown) {
    constexpr double lowest_rise = 0.12;
    constexpr double space_rise = 0.03;
    constexpr double radians_per_second = 0.33;
    const auto place_of = [&](double angle, double spaces) {
        return instant.in_sky(angle,
                              lowest_rise + spaces * space_rise + 0.035 * scene::wave_at(3 * angle / math::full_turn));
    };
    for (int line = 0; line < 5; ++line) {
        std::vector<Knot> knots;
        for (int step = 0; step <= 72; ++step)
            knots.push_back({place_of(math::full_turn * step / 72, line), 0.13, shown.shade});
        instant.sky.ribbon(knots, 1);
    }
    const std::span<const scene::Hit> hits = instant.journey().playing.hits;
    const double reach_frames = math::pi / radians_per_second * frames_per_second;
    for (const scene::Hit& hit :
         scene::hits_between(hits, instant.frame - reach_frames, instant.frame + reach_frames)) {
        const double angle = instant.sun_angle + radians_per_second * (hit.frame - instant.frame) / frames_per_second;
        const double spaces = 0.5 * std::round((std::clamp(hit.pitch, 48, 92) - 64) * 7.0 / 12);
        const Colour colour = hit.frame > instant.frame ? shown.fill : instant.hour.palette.of_pitch(hit.hue);
        const double swell = hit.frame > instant.frame ? 0 : scene::ease(12, 0, instant.frame - hit.frame);
        instant.sky.disc(place_of(angle, spaces), 1.5 + 0.9 * swell, colour, 1);
        instant.sky.streak({place_of(angle + 0.0135, spaces), 0.16, colour},
                           {place_of(angle + 0.0135, spaces + 3.2), 0.16, colour}, 1);
    }
}

}  // namespace

void add_heavens(Instant& instant) {
    using theme::Kind;
    for (const Shown& shown : instant.hour.layers) {
        const Kind kind = shown.layer->kind;
        if (shown.presence == 0) continue;
        if (kind == Kind::stars) add_stars(instant, shown);
        if (kind == Kind::aurora) add_aurora(instant, shown);
        if (kind == Kind::staves) add_stave(instant, shown);
        if (kind == Kind::fireworks && instant.may_move()) add_fireworks(instant, shown);
        if (shown.presence <= 0.5) continue;
        if (kind == Kind::rays) add_rays(instant, shown);
        if (kind == Kind::sun || kind == Kind::moon) add_orb(instant, shown);
    }
}

}  // namespace sledsong::coaster
