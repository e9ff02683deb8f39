#include "scene/palette.hpp"

#include <charconv>

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

// The pitches have the hues of a planned track's layers, at the lightness that suits each background.
constexpr Palette paper_palette{
    .background = rgb(0xfbf8f1),
    .ink = rgb(0x1f2230),
    .soft_ink = rgb(0x7b7a80),
    .panel = rgb(0xf2ede2),
    .speck = rgb(0x8d9db5),
    .red_line = rgb(0xe0342f),
    .outline = rgb(0x1f2230),
    .trousers = rgb(0x39466e),
    .rope = rgb(0x6b4a2f),
    .pitches = {rgb(0xee3f46), rgb(0xf26a12), rgb(0xdd9500), rgb(0x93ab00), rgb(0x14ad4b), rgb(0x00ad94), rgb(0x00a3c7),
                rgb(0x1487fa), rgb(0x6462f2), rgb(0x9f58ee), rgb(0xd04ccf), rgb(0xf24b98)}};

constexpr Palette night_palette{
    .background = rgb(0x0b1026),
    .ink = rgb(0xe4eeff),
    .soft_ink = rgb(0x8994bd),
    .panel = rgb(0x141b3a),
    .speck = rgb(0xbccbff),
    .red_line = rgb(0xff5d5d),
    .halo = rgb(0x4f7dff),
    .glows = true,
    .outline = rgb(0x0b1026),
    .trousers = rgb(0x7486c7),
    .rope = rgb(0xe8d3ae),
    .pitches = {rgb(0xff5f66), rgb(0xff8c3a), rgb(0xffc233), rgb(0xc6e536), rgb(0x45e57c), rgb(0x22e5c3), rgb(0x2ad4f7),
                rgb(0x4fa8ff), rgb(0x8a8cff), rgb(0xbb82ff), rgb(0xf070f0), rgb(0xff6eb4)}};

struct RiderColour {
    std::string_view name;
    int hue = 0;
};

constexpr std::array<RiderColour, 4> rider_colours{{{"red", 0}, {"blue", 7}, {"yellow", 2}, {"green", 4}}};

std::uint8_t channel_between(std::uint8_t from, std::uint8_t to, double share) {
    return static_cast<std::uint8_t>(std::lround(mix(from, to, std::clamp(share, 0.0, 1.0))));
}

double brightness_of(Colour colour) { return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue; }

}  // namespace

Colour mix(Colour from, Colour to, double share) {
    return {channel_between(from.red, to.red, share), channel_between(from.green, to.green, share),
            channel_between(from.blue, to.blue, share), channel_between(from.alpha, to.alpha, share)};
}

Colour faded(Colour colour, double opacity) {
    colour.alpha = channel_between(0, colour.alpha, opacity);
    return colour;
}

std::optional<Colour> colour_in(std::string_view layer_name) {
    if (layer_name.size() < 7 || layer_name.front() != '#') return std::nullopt;
    std::uint32_t hex = 0;
    const char* const end = layer_name.data() + 7;
    if (std::from_chars(layer_name.data() + 1, end, hex, 16).ptr != end) return std::nullopt;
    return rgb(hex);
}

Colour Palette::of_layer(Colour colour) const {
    if (colour == rgb(0)) return ink;
    if (!glows) return colour;
    return mix(colour, ink, 0.5 * ramp(110, 0, brightness_of(colour)));
}

Colour Palette::of_scenery(Colour colour) const {
    const double brightness = brightness_of(colour);
    if (!glows) return of_layer(colour);
    return tint(mix(of_layer(colour), ink, 0.6 * ramp(110, 90, brightness)),
                mix(0.24, 1.0, ramp(215, 115, brightness)));
}

const Palette& palette_of(Theme theme) { return theme == Theme::night ? night_palette : paper_palette; }

Colour Palette::of_rider(std::size_t rider) const { return of_pitch(hue_of(rider)); }

int hue_of(std::size_t rider) { return rider_colours[rider % rider_colours.size()].hue; }
std::string_view colour_name_of(std::size_t rider) { return rider_colours[rider % rider_colours.size()].name; }

}  // namespace sledsong::scene
