#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sledsong::scene {

struct Size {
    int width_px = 0;
    int height_px = 0;
};

/// Not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// One step of a path. They take 1, 1, 3 and 0 points.
enum class Verb : std::uint8_t { move, line, cubic, close };

enum class Paint : std::uint8_t {
    fill,    ///< By the non-zero rule.
    stroke,  ///< With round caps and joins.
    text,    ///< The next of `DrawList::labels`.
    clip,    ///< Later shapes show only within this path, until the next clip. An empty path shows them everywhere.
};

/// Each shape takes its verbs, and their points, from where the last one stopped.
struct Shape {
    Paint paint = Paint::fill;
    Colour colour;
    float width_px = 0;
    std::uint32_t verb_count = 0;
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of plain text in a sans-serif face. A back end shrinks it, and then cuts it short, to fit its width.
struct Label {
    std::string text;  ///< UTF-8.
    float x = 0;
    float baseline_y = 0;
    float size_px = 0;
    float most_width_px = 0;
    Align align = Align::left;
    bool bold = false;
};

/// A picture, in its own pixels and in the order of painting. A back end only puts it on a surface.
struct DrawList {
    Size size;
    Colour background;
    std::vector<Shape> shapes;
    std::vector<Verb> verbs;
    std::vector<float> coordinates;  ///< x, then y.
    std::vector<Label> labels;
};

}  // namespace sledsong::scene
