#include "coaster/glows.hpp"

#include "coaster/shapes.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {

void Glows::add_rung(Vec3 middle, Vec3 reach, double height, Colour colour, double crisp, bool goes_on) {
    std::uint32_t last = 0;
    for (const double side : {-1.0, 1.0}) {
        last = add_vertex(*mesh_, middle + reach * side, {side, height, 0}, {colour, Material::lamp});
        mesh_->vertices.back().crisp = channel_between(0, 255, crisp);
    }
    if (goes_on) mesh_->indices.insert(mesh_->indices.end(), {last - 3, last - 2, last, last - 3, last, last - 1});
}

void Glows::disc(Vec3 centre, double radius, Colour colour, double crisp) {
    if (colour.alpha == 0 || dot(centre - eye_.origin, eye_.forward) <= 0) return;
    for (const double height : {-1.0, 1.0})
        add_rung(centre + eye_.up * (radius * height), eye_.right() * radius, height, colour, crisp, height > 0);
}

void Glows::slice(Vec3 centre, double radius, Vec2 heights, const std::array<Colour, 2>& colours) {
    const Axes facing = axes_along(centre, eye_.forward, upwards);
    if (dot(centre - eye_.origin, eye_.forward) <= 0) return;
    for (const double height : {heights.x, heights.y}) {
        add_rung(facing.at(0, radius * height, 0), facing.right() * radius, height,
                 mix(colours[0], colours[1], (height + 1) / 2), 1, height != heights.x);
    }
}

void Glows::ribbon(std::span<const Knot> knots, double crisp) {
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const Vec3 heading = knots[std::min(i + 1, knots.size() - 1)].at - knots[i == 0 ? 0 : i - 1].at;
        const Vec3 across = axes_along({}, heading, knots[i].at - eye_.origin).right();
        add_rung(knots[i].at, across * knots[i].half_width, 0, knots[i].colour, crisp, i > 0);
    }
}

void Glows::ring(const Axes& axes, double radius, double half_width, Colour colour, double crisp) {
    constexpr int sides = 32;
    std::array<Knot, sides + 1> knots;
    for (int side = 0; side <= sides; ++side)
        knots[side] = {axes.origin + spoke_of(axes, 1.0 * side / sides) * radius, half_width, colour};
    if (colour.alpha > 0) ribbon(knots, crisp);
}

double Glows::clear_of_eye(Vec3 point, double distance) const {
    return scene::ease(0.25 * distance, distance, distance_to(point));
}

Vec3 any_direction(math::Random& random) {
    const double height = random.between(-1, 1);
    const Vec2 round = math::direction(random.between(0, math::full_turn));
    const double reach = std::sqrt(1 - height * height);
    return {round.x * reach, height, round.y * reach};
}

}  // namespace sledsong::coaster
