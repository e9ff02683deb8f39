#pragma once

#include <algorithm>
#include <cstdint>

namespace sledsong {

/// sRGB, not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(const Colour&, const Colour&) = default;
};

inline constexpr Colour no_colour{.alpha = 0};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

constexpr std::uint8_t channel_between(std::uint8_t from, std::uint8_t to, double share) {
    return static_cast<std::uint8_t>(static_cast<int>(2 * (from + (to - from) * std::clamp(share, 0.0, 1.0)) + 1) / 2);
}

constexpr Colour mix(Colour from, Colour to, double share) {
    return {channel_between(from.red, to.red, share), channel_between(from.green, to.green, share),
            channel_between(from.blue, to.blue, share), channel_between(from.alpha, to.alpha, share)};
}

constexpr Colour faded(Colour colour, double opacity) {
    colour.alpha = channel_between(0, colour.alpha, opacity);
    return colour;
}

/// From 0 to 255.
constexpr double brightness_of(Colour colour) { return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue; }

}  // namespace sledsong
