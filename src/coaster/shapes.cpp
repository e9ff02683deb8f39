#include "coaster/shapes.hpp"

#include <algorithm>

namespace sledsong::coaster {
namespace {

constexpr int hoop_sides = 40;

std::uint32_t add_vertex(Mesh& mesh, Vec3 point, Colour colour) {
    const auto index = static_cast<std::uint32_t>(mesh.positions.size() / 3);
    const Vec3 offset = point - mesh.origin;
    for (const double part : {offset.x, offset.y, offset.z}) mesh.positions.push_back(static_cast<float>(part));
    for (const std::uint8_t part : {colour.red, colour.green, colour.blue, colour.alpha}) mesh.colours.push_back(part);
    return index;
}

void join_quad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    for (const std::uint32_t index : {a, b, c, a, c, d}) mesh.indices.push_back(index);
}

/// Joins the last `rows` closed rings of `sides` vertices, each to the next.
void join_rings(Mesh& mesh, std::uint32_t rows, std::uint32_t sides) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.positions.size() / 3) - rows * sides;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        const std::uint32_t ring = first + row * sides;
        for (std::uint32_t side = 0; side < sides; ++side) {
            const std::uint32_t next = (side + 1) % sides;
            join_quad(mesh, ring + side, ring + next, ring + sides + next, ring + sides + side);
        }
    }
}

Vec3 spoke_of(const Axes& axes, int side, int sides) {
    const Vec2 turn = math::direction(math::full_turn * side / sides);
    return axes.up * turn.x + axes.right() * turn.y;
}

}  // namespace

void start_mesh(Mesh& mesh, Vec3 origin) {
    mesh.origin = origin;
    mesh.radius = 0;
    mesh.positions.clear();
    mesh.colours.clear();
    mesh.indices.clear();
}

void finish_mesh(Mesh& mesh) {
    double furthest_squared = 0;
    for (std::size_t i = 0; i < mesh.positions.size(); i += 3) {
        const Vec3 offset{mesh.positions[i], mesh.positions[i + 1], mesh.positions[i + 2]};
        furthest_squared = std::max(furthest_squared, dot(offset, offset));
    }
    mesh.radius = std::sqrt(furthest_squared);
}

Colour lit(Colour colour, Vec3 normal, double least) {
    const double share = least + (1 - least) * (1 + dot(normal, normalised({1, 2, 3}))) / 2;
    const auto dimmed = [share](std::uint8_t part) { return static_cast<std::uint8_t>(std::lround(part * share)); };
    return {dimmed(colour.red), dimmed(colour.green), dimmed(colour.blue), colour.alpha};
}

void add_triangle(Mesh& mesh, const std::array<Vec3, 3>& corners, Colour colour) {
    for (const Vec3 corner : corners) mesh.indices.push_back(add_vertex(mesh, corner, colour));
}

void add_quad(Mesh& mesh, const std::array<Vec3, 4>& corners, Colour colour) {
    std::uint32_t last = 0;
    for (const Vec3 corner : corners) last = add_vertex(mesh, corner, colour);
    join_quad(mesh, last - 3, last - 2, last - 1, last);
}

void add_box(Mesh& mesh, const Axes& axes, Vec3 half, Colour colour, double least_light) {
    const std::array<Vec3, 3> normals{axes.right(), axes.up, axes.forward};
    const std::array<Vec3, 3> reaches{normals[0] * half.x, normals[1] * half.y, normals[2] * half.z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec3 u = reaches[(axis + 1) % 3];
        const Vec3 v = reaches[(axis + 2) % 3];
        for (const double side : {1.0, -1.0}) {
            const Vec3 middle = axes.origin + reaches[axis] * side;
            add_quad(mesh, {middle - u - v, middle + u - v, middle + u + v, middle - u + v},
                     lit(colour, normals[axis] * side, least_light));
        }
    }
}

void add_tube(Mesh& mesh, const Axes& from, const Axes& to, double from_radius, double to_radius, int sides,
              Colour colour, double least_light) {
    const auto add_end = [&](const Axes& end, double radius) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 spoke = spoke_of(end, side, sides);
            add_vertex(mesh, end.origin + spoke * radius, lit(colour, spoke, least_light));
        }
    };
    add_end(from, from_radius);
    add_end(to, to_radius);
    join_rings(mesh, 2, sides);
}

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, double radius, Colour colour) {
    const Axes start = axes_along(from, to - from, {0, 0, 1});
    add_tube(mesh, start, {to, start.forward, start.up}, radius, radius, 6, colour);
}

void add_ball(Mesh& mesh, const Axes& axes, Vec3 radii, int sides, Colour colour) {
    const int bands = sides / 2 + 1;
    for (int band = 0; band <= bands; ++band) {
        const Vec2 latitude = math::direction(math::pi * band / bands);
        for (int side = 0; side < sides; ++side) {
            const Vec2 turn = math::direction(math::full_turn * side / sides);
            const Vec3 out{latitude.y * turn.y, latitude.x, latitude.y * turn.x};
            add_vertex(mesh, axes.at(out.x * radii.x, out.y * radii.y, out.z * radii.z),
                       lit(colour, axes.at(out.x, out.y, out.z) - axes.origin));
        }
    }
    join_rings(mesh, bands + 1, sides);
}

void add_hoop(Mesh& mesh, const Axes& axes, double radius, double thickness, Colour colour, double least_light) {
    for (const Vec2 corner : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{1, 0}}) {
        for (int side = 0; side < hoop_sides; ++side) {
            const Vec3 spoke = spoke_of(axes, side, hoop_sides);
            const Vec3 normal = spoke * corner.x + axes.forward * corner.y;
            add_vertex(mesh, axes.origin + spoke * radius + normal * (thickness / 2), lit(colour, normal, least_light));
        }
    }
    join_rings(mesh, 5, hoop_sides);
}

void add_halo(Mesh& mesh, const Axes& axes, double radius, double faded_radius, Colour colour) {
    constexpr int rows = 4;
    for (int row = 0; row < rows; ++row) {
        const double left = 1 - row / (rows - 1.0);
        Colour shade = colour;
        shade.alpha = static_cast<std::uint8_t>(colour.alpha * left * left);
        const double reach = faded_radius + (radius - faded_radius) * left;
        for (int side = 0; side < hoop_sides; ++side)
            add_vertex(mesh, axes.origin + spoke_of(axes, side, hoop_sides) * reach, shade);
    }
    join_rings(mesh, rows, hoop_sides);
}

void add_streak(Mesh& mesh, const Axes& from, const Axes& to, double half_width, Colour colour) {
    for (const double across : {-1.0, -0.4, 0.0, 0.4, 1.0}) {
        const double left = 1 - std::abs(across);
        Colour shade = colour;
        shade.alpha = static_cast<std::uint8_t>(colour.alpha * left * left);
        add_vertex(mesh, from.at(across * half_width, 0, 0), shade);
        const std::uint32_t last = add_vertex(mesh, to.at(across * half_width, 0, 0), shade);
        if (across > -1) join_quad(mesh, last - 3, last - 2, last, last - 1);
    }
}

void add_dome(Mesh& mesh, double radius, std::span<const SkyBand> bands) {
    constexpr int sides = 24;
    const Axes upright{mesh.origin, {0, 1, 0}, {1, 0, 0}};
    for (const SkyBand& band : bands) {
        const Vec2 rise = math::direction(math::radians(band.degrees)) * radius;
        for (int side = 0; side < sides; ++side)
            add_vertex(mesh, upright.at(0, 0, rise.y) + spoke_of(upright, side, sides) * rise.x, band.colour);
    }
    join_rings(mesh, static_cast<std::uint32_t>(bands.size()), sides);
}

}  // namespace sledsong::coaster
