#pragma once

#include <cstdint>

namespace sledsong {

inline constexpr int frames_per_second = 40;

/// In track pixels: x points right and y points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(const Vec2&, const Vec2&) = default;
};

enum class LineType : std::uint8_t { plain, red, scenery };

/// Drawn from left to right, a line is solid from above unless it is flipped.
struct Line {
    std::int32_t id = 0;  ///< Higher ids collide first.
    LineType type = LineType::plain;
    Vec2 from;
    Vec2 to;
    bool flipped = false;
    bool from_extended = false;
    bool to_extended = false;
    std::int32_t layer = 0;
    double width = 1;       ///< Scenery only: a factor on the usual 2 px stroke.
    double multiplier = 1;  ///< Red lines only: a factor on their push.

    friend bool operator==(const Line&, const Line&) = default;
};

}  // namespace sledsong
