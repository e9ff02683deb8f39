#include "scene/pen.hpp"

#include "math/trig.hpp"
#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

/// The length of the handles of a cubic that stands in for a quarter circle, in radii.
constexpr double quarter_handle = 0.5523;

template <class Value>
void repeat_last(std::vector<Value>& values, std::size_t count) {
    values.resize(values.size() + count);
    std::copy(values.end() - 2 * count, values.end() - count, values.end() - count);
}

}  // namespace

void start_picture(DrawList& list, Size size, Colour background) {
    list.size = size;
    list.background = background;
    list.shapes.clear();
    list.verbs.clear();
    list.coordinates.clear();
    list.labels.clear();
    list.axes.clear();
}

Pen::Pen(DrawList& list, const View& view)
    : list_(&list), origin_(view.to_picture({})), x_axis_{view.scale, 0}, y_axis_{0, view.scale} {}

Pen Pen::within(Vec2 origin, Vec2 x_axis, Vec2 y_axis) const {
    Pen pen(*list_);
    pen.origin_ = to_picture(origin);
    pen.x_axis_ = x_axis_ * x_axis.x + y_axis_ * x_axis.y;
    pen.y_axis_ = x_axis_ * y_axis.x + y_axis_ * y_axis.y;
    return pen;
}

Pen& Pen::move(Vec2 to) {
    add_verb(Verb::move);
    add_point(to);
    return *this;
}

Pen& Pen::line(Vec2 to) {
    add_verb(Verb::line);
    add_point(to);
    return *this;
}

Pen& Pen::cubic(Vec2 first, Vec2 second, Vec2 to) {
    add_verb(Verb::cubic);
    add_point(first);
    add_point(second);
    add_point(to);
    return *this;
}

Pen& Pen::bend(Vec2 towards, Vec2 to) { return cubic(mix(at_, towards, 2.0 / 3), mix(to, towards, 2.0 / 3), to); }

Pen& Pen::close() {
    add_verb(Verb::close);
    return *this;
}

Pen& Pen::through(std::span<const Vec2> points) {
    for (const Vec2& point : points) &point == points.data() ? move(point) : line(point);
    return *this;
}

Pen& Pen::oval(Vec2 centre, Vec2 radii) {
    const auto at = [&](Vec2 offset) { return centre + Vec2{offset.x * radii.x, offset.y * radii.y}; };
    Vec2 from{1, 0};
    move(at(from));
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 to = quarter_turn(from);
        cubic(at(from + to * quarter_handle), at(to + from * quarter_handle), at(to));
        from = to;
    }
    return close();
}

Pen& Pen::rectangle(const Box& box) {
    return move(box.low).line({box.high.x, box.low.y}).line(box.high).line({box.low.x, box.high.y}).close();
}

Pen& Pen::rounded(const Box& box, double radius) {
    Vec2 heading{radius, 0};
    move(box.low + heading);
    for (const Vec2 corner : {Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y}, box.low}) {
        const Vec2 next = quarter_turn(heading);
        line(corner - heading);
        cubic(corner - heading * (1 - quarter_handle), corner + next * (1 - quarter_handle), corner + next);
        heading = next;
    }
    return close();
}

Pen& Pen::star(Vec2 centre, double radius) {
    Vec2 tip{radius, 0};
    move(centre + tip);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 next = quarter_turn(tip);
        bend(centre + (tip + next) * 0.1, centre + next);
        tip = next;
    }
    return close();
}

Pen& Pen::again() {
    repeat_last(list_->verbs, painted_.verbs);
    repeat_last(list_->coordinates, painted_.coordinates);
    traced_ = painted_;
    return *this;
}

Pen& Pen::fill(Colour colour) {
    paint(Paint::fill, colour, 0);
    return *this;
}

Pen& Pen::stroke(Colour colour, double width) {
    paint(Paint::stroke, colour, width);
    return *this;
}

Pen& Pen::blend(Vec2 from, Colour from_colour, Vec2 to, Colour to_colour) {
    if (from_colour == to_colour || from == to) return fill(from_colour);
    add_axis(from, to, to_colour);
    paint(Paint::blend, from_colour, 0);
    return *this;
}

Pen& Pen::picture(Paint which, Vec2 middle, Vec2 right_edge) {
    add_axis(middle, right_edge, {});
    paint(which, {}, 0);
    return *this;
}

void Pen::clip() { paint(Paint::clip, {}, 0); }

void Pen::glow(Vec2 centre, double radius, Colour colour) {
    if (colour.alpha > 1 && radius > 0) move(centre).paint(Paint::glow, colour, radius);
}

void Pen::text(Label label, Vec2 baseline, double size, double most_width, Colour colour) {
    const Vec2 at = to_picture(baseline);
    label.x = static_cast<float>(at.x);
    label.baseline_y = static_cast<float>(at.y);
    label.size_px = static_cast<float>(size * length(x_axis_));
    label.most_width_px = static_cast<float>(most_width * length(x_axis_));
    label.angle = static_cast<float>(math::angle_of(x_axis_));
    list_->shapes.push_back({.paint = Paint::text, .colour = colour});
    list_->labels.push_back(std::move(label));
}

void Pen::add_axis(Vec2 from, Vec2 to, Colour to_colour) {
    if (traced_.verbs == 0) return;
    from = to_picture(from);
    to = to_picture(to);
    list_->axes.push_back({static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x),
                           static_cast<float>(to.y), to_colour});
}

void Pen::add_verb(Verb verb) {
    list_->verbs.push_back(verb);
    ++traced_.verbs;
}

void Pen::add_point(Vec2 point) {
    const Vec2 at = to_picture(point);
    list_->coordinates.push_back(static_cast<float>(at.x));
    list_->coordinates.push_back(static_cast<float>(at.y));
    traced_.coordinates += 2;
    at_ = point;
}

void Pen::paint(Paint paint, Colour colour, double width) {
    if (traced_.verbs > 0 || paint == Paint::clip)
        list_->shapes.push_back({paint, colour, static_cast<float>(width * length(x_axis_)), traced_.verbs});
    painted_ = traced_;
    traced_ = {};
}

}  // namespace sledsong::scene
