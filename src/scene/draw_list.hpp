#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "math/colour.hpp"

namespace sledsong::scene {

struct Size {
    int width_px = 0;
    int height_px = 0;
};

/// One step of a path. They take 1, 1, 3 and 0 points.
enum class Verb : std::uint8_t { move, line, cubic, close };

enum class Paint : std::uint8_t {
    fill,    ///< By the non-zero rule.
    stroke,  ///< With round caps and joins.
    text,    ///< The next of `DrawList::labels`.
    clip,    ///< Later shapes show only within this path, until the next clip. An empty path shows them everywhere.
    blend,   ///< A fill that turns into another colour along the next of `DrawList::axes`.
    glow,    ///< Round the path's one point, and as far as its width: see `glow_at`.
    /// These two fill the path with a picture that the back end has. The next axis runs from its middle to the middle
    /// of its right edge.
    face,
    backdrop,
};

/// Each shape takes its verbs, and their points, from where the last one stopped.
struct Shape {
    Paint paint = Paint::fill;
    Colour colour;
    float width_px = 0;
    std::uint32_t verb_count = 0;
};

/// A glow's opacity, so far from its middle to its edge.
constexpr double glow_at(double share) { return (1 - share) * (1 - share) * (1 + share * 0.6); }

struct Axis {
    float from_x = 0;
    float from_y = 0;
    float to_x = 0;
    float to_y = 0;
    Colour to_colour;
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of plain text. A back end shrinks it, and then cuts it short, to fit its width.
struct Label {
    std::string text;  ///< UTF-8.
    float x = 0;
    float baseline_y = 0;
    float size_px = 0;
    float most_width_px = 0;
    Align align = Align::left;
    bool bold = false;
    bool serif = false;
    std::string font;             ///< A family to try first.
    float angle = 0;              ///< Clockwise in radians, about the place that x and the baseline give.
    Colour casing = no_colour;    ///< Round the letters, as far as `casing_share` of their size.
    std::uint32_t lit_bytes = 0;  ///< So much of the text has the next colour.
    Colour lit;

    static constexpr double casing_share = 0.07;
};

/// A picture, in its own pixels and in the order of painting. A back end only puts it on a surface.
struct DrawList {
    Size size;
    Colour background;
    std::vector<Shape> shapes;
    std::vector<Verb> verbs;
    std::vector<float> coordinates;  ///< x, then y.
    std::vector<Label> labels;
    std::vector<Axis> axes;
};

}  // namespace sledsong::scene
