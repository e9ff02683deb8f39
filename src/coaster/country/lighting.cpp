#include "coaster/country/lighting.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr Colour full_white = rgb(0xffffff);

Colour opaque(Colour colour) { return {colour.red, colour.green, colour.blue}; }
Colour either(Colour colour, Colour otherwise) { return colour.alpha > 0 ? opaque(colour) : otherwise; }

/// The same hue, as bright as it can be.
Colour brightest(Colour colour) {
    const double gain = 255.0 / std::max({colour.red, colour.green, colour.blue, std::uint8_t{1}});
    const auto raised = [&](std::uint8_t part) { return static_cast<std::uint8_t>(part * gain); };
    return {raised(colour.red), raised(colour.green), raised(colour.blue)};
}

/// What a theme says of its land or, if nothing, what goes with its lines.
Shown ground_of(const Hour& hour) {
    if (const Shown* ground = hour.find(theme::Kind::ground)) return *ground;
    const theme::Palette& palette = hour.palette;
    const Colour tint = either(palette.halo, palette.soft_ink);
    const bool dark = palette.is_dark();
    return {.fill = palette.tint(tint, 0.2),
            .light = dark ? palette.tint(tint, 0.52) : mix(palette.background, full_white, 0.5),
            .shade = dark ? palette.tint(tint, 0.1) : palette.tint(mix(tint, palette.pitches[5], 0.3), 0.75),
            .line = dark ? mix(tint, palette.ink, 0.3) : mix(tint, palette.ink, 0.7)};
}

bool is_hatched(const Shown& ground) { return ground.layer != nullptr && ground.layer->hatch > 0; }

void colour_sky(Light& light, const Hour& hour, const Shown& ground) {
    const theme::Palette& palette = hour.palette;
    if (const Shown* sky = hour.find(theme::Kind::sky)) {
        light.zenith = either(sky->fill, palette.background);
        light.horizon = either(sky->foot, light.zenith);
        light.sky = either(sky->light, mix(light.zenith, light.horizon, 0.5));
    } else {
        const Colour tint = is_hatched(ground) ? palette.background : either(palette.halo, palette.soft_ink);
        const Colour high = palette.is_dark() || is_hatched(ground) ? tint : palette.pitches[7];
        light.zenith = palette.tint(high, palette.is_dark() ? 0 : 0.3);
        light.sky = palette.tint(high, 0.14);
        light.horizon = palette.tint(tint, palette.is_dark() ? 0.42 : 0);
    }
    const double day = scene::ramp(70, 200, brightness_of(light.horizon));
    light.sunlight = mix(rgb(0), mix(full_white, brightest(light.horizon), 0.28), scene::mix(0.84, 1, day));
    light.skylight = mix(rgb(0), mix(full_white, brightest(mix(light.sky, light.zenith, 0.6)), 0.5),
                         palette.is_dark() ? scene::mix(0.62, 0.8, day) : 0.9);
    if (is_hatched(ground)) light.sunlight = light.skylight = full_white;
}

Ruling ruling_of(const Hour& hour, const Shown& ground) {
    if (is_hatched(ground)) return {either(ground.line, hour.palette.ink), {{{2.6, 5, 1.9}}}, true};
    if (const Shown* grid = hour.find(theme::Kind::grid))
        return {faded(mix(either(grid->line, ground.line), ground.line, 0.7), 0.9), {{{0.5, 0, 0}, {0, 0, 0.5}}}};
    if (hour.find(theme::Kind::staves) != nullptr) return {faded(ground.line, 0.4), {{{0, 2.2, 0}}}};
    return {};
}

void finish_country(Light& light, const Hour& hour, const Shown& ground) {
    const bool lined = ground.line.alpha > 0;
    const Colour fill = either(ground.fill, hour.palette.background);
    const Colour stone = lined ? fill : mix(fill, light.horizon, 0.24);
    const Colour snow = lined || ground.light.alpha == 0 ? ground.light : mix(ground.light, full_white, 0.35);
    const Colour trees = either(ground.shade, fill);
    const Finish land{.colour = stone, .snow = snow, .outline = ground.line, .faceted = true, .ruled = true};
    light.finish_of(Material::land) = light.finish_of(Material::rock) = land;
    light.finish_of(Material::hem) = {.colour = stone, .snow = snow};
    light.finish_of(Material::tree) = {.colour = lined ? trees : mix(trees, light.sky, 0.24),
                                       .snow = faded(snow, 0.8),
                                       .outline = ground.line,
                                       .faceted = true,
                                       .ruled = is_hatched(ground)};
    light.finish_of(Material::timber) = {
        .colour = lined ? mix(fill, ground.line, 0.8) : mix(rgb(0xd09a5e), stone, 0.15), .glow = lined ? 0.7 : 0.3};
    light.finish_of(Material::wall) = {.colour = lined ? fill : mix(stone, rgb(0xb0603c), 0.45),
                                       .snow = snow,
                                       .outline = ground.line,
                                       .ruled = is_hatched(ground)};
    const Shown* town = hour.find(theme::Kind::village);
    if (town == nullptr) town = hour.find(theme::Kind::city);
    light.finish_of(Material::window) = {.colour = either(town != nullptr ? town->light : no_colour, hour.palette.sung),
                                         .glow = 1};
    const Shown* water = hour.find(theme::Kind::water);
    light.finish_of(Material::water) = {
        .colour = water != nullptr ? opaque(water->foot) : mix(stone, light.zenith, 0.6),
        .glow = 0.5,
        .gloss = 0.85,
        .ruled = lined};
    const Shown* clouds = hour.find(theme::Kind::clouds);
    light.finish_of(Material::cloud) = {
        .colour = mix(either(clouds != nullptr ? clouds->fill : no_colour, light.horizon), full_white, 0.3),
        .outline = ground.line,
        .glow = 0.88};
}

void finish_track(Light& light, const theme::Palette& palette, const Shown& ground) {
    const Colour casing = palette.is_dark() ? no_colour : palette.ink;
    const Colour edge = palette.is_dark() ? faded(palette.outline, 0.8) : palette.ink;
    // A chime's snow is what pales it while it waits, and its glow is how white it flashes.
    light.finish_of(Material::chime) = {
        .snow = faded(palette.is_dark() ? mix(light.horizon, full_white, 0.6) : palette.background,
                      is_hatched(ground) ? 0.6 : 0.42),
        .outline = edge,
        .glow = palette.is_dark() ? 0.6 : 0};
    light.finish_of(Material::gate) = {.outline = casing, .glow = 0.8, .faceted = true};
    light.finish_of(Material::lamp) = {.outline = casing, .glow = 0.85, .faceted = true};
    light.finish_of(Material::crystal) = {.outline = casing, .glow = 0.3, .faceted = true};
    light.finish_of(Material::paint) = {.glow = 0.25};
    light.finish_of(Material::steel) = {.outline = palette.outline, .glow = 0.45, .gloss = 0.2, .faceted = true};
    light.finish_of(Material::cloth) = {.outline = palette.outline, .glow = 0.65};
}

}  // namespace

Light light_of(const Hour& hour) {
    const Shown ground = ground_of(hour);
    Light light{.glow_cover = hour.palette.is_dark() ? 0.55 : 1, .ruling = ruling_of(hour, ground)};
    colour_sky(light, hour, ground);
    finish_country(light, hour, ground);
    finish_track(light, hour.palette, ground);
    return light;
}

}  // namespace sledsong::coaster
