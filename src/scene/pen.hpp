#pragma once

#include <span>

#include "scene/draw_list.hpp"
#include "scene/view.hpp"

namespace sledsong::scene {

/// Empties the list, and keeps its memory.
void start_picture(DrawList& list, Size size, Colour background);

/// Adds shapes to a draw list from coordinates of its own. Trace a path, then paint it, with one and the same pen.
class Pen {
public:
    /// In the picture's pixels.
    explicit Pen(DrawList& list) : list_(&list) {}

    /// In track pixels.
    Pen(DrawList& list, const View& view);

    /// A pen whose origin and axes are these, in this pen's coordinates. The axes are square and of one length.
    Pen within(Vec2 origin, Vec2 x_axis, Vec2 y_axis) const;

    Pen& move(Vec2 to);
    Pen& line(Vec2 to);
    Pen& cubic(Vec2 first, Vec2 second, Vec2 to);
    /// A quadratic curve.
    Pen& bend(Vec2 towards, Vec2 to);
    Pen& close();

    Pen& segment(Vec2 from, Vec2 to) { return move(from).line(to); }
    Pen& through(std::span<const Vec2> points);
    Pen& polygon(std::initializer_list<Vec2> corners) { return through(corners).close(); }
    Pen& oval(Vec2 centre, Vec2 radii);
    Pen& circle(Vec2 centre, double radius) { return oval(centre, {radius, radius}); }
    Pen& rectangle(const Box& box);
    Pen& rounded(const Box& box, double radius);
    /// A glint with four points.
    Pen& star(Vec2 centre, double radius);

    /// Traces the path that was last painted once more.
    Pen& again();

    Pen& fill(Colour colour);
    Pen& stroke(Colour colour, double width);
    /// A fill that turns from one colour at one place into another at another. Up and down is quickest to paint.
    Pen& blend(Vec2 from, Colour from_colour, Vec2 to, Colour to_colour);
    /// With the face or the backdrop.
    Pen& picture(Paint which, Vec2 middle, Vec2 right_edge);
    void clip();

    /// A soft round light, which needs no path.
    void glow(Vec2 centre, double radius, Colour colour);

    /// The label's place and lengths are in this pen's coordinates.
    void text(Label label, Vec2 baseline, double size, double most_width, Colour colour);

private:
    Vec2 to_picture(Vec2 point) const { return origin_ + x_axis_ * point.x + y_axis_ * point.y; }
    void add_verb(Verb verb);
    void add_point(Vec2 point);
    void add_axis(Vec2 from, Vec2 to, Colour to_colour);
    void paint(Paint paint, Colour colour, double width);

    struct PathSize {
        std::uint32_t verbs = 0;
        std::uint32_t coordinates = 0;
    };

    DrawList* list_;
    Vec2 origin_;
    Vec2 x_axis_{1, 0};
    Vec2 y_axis_{0, 1};
    Vec2 at_;
    PathSize traced_;
    PathSize painted_;
};

}  // namespace sledsong::scene
